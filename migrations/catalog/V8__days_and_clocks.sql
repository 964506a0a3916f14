-- StudyUpgrade completes this, as it works every card out again.

-- The hour at which a day of study begins.
alter table study_settings add day_starts int default 4 not null;

-- [jooq ignore start]
drop index answers_by_question;
drop index answers_by_time;
-- [jooq ignore stop]

-- Whether its time is the clock's, and not one that a script gave. Only a quiz has measured seconds.
alter table answers add
  by_clock boolean /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ default false not null;

-- [jooq ignore start]
update answers set by_clock = true where seconds is not null;

create index answers_by_question on answers (
  question, lexicon, kind, answered_at, grade, typed, seconds, days_since, ticket, solution, by_clock
);
create index answers_by_time on answers (answered_at);
-- [jooq ignore stop]

-- The rows of Zyzzyva's files that made no card, as they came, so that an export has them too.
create table cardbox_leftovers (
  lexicon varchar_ignorecase not null,
  deck varchar_ignorecase not null,
  kind varchar_ignorecase not null,
  question varchar not null,
  correct varchar,
  incorrect varchar,
  streak varchar,
  last_correct varchar,
  difficulty varchar,
  cardbox varchar,
  next_scheduled varchar,
  primary key (lexicon, kind, question)
);
