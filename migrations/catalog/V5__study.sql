-- Study. A card's columns from due to streak follow from its answers and its row of cardboxes.

create table cards (
  -- The order in which new cards are asked.
  id bigint /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ primary key,
  lexicon varchar_ignorecase not null,
  deck varchar_ignorecase not null,
  kind varchar_ignorecase not null,
  question varchar_ignorecase not null,
  due timestamp(3) with time zone,
  stability double precision,
  difficulty double precision,
  last_answered timestamp(3) with time zone,
  right_answers int not null,
  wrong_answers int not null,
  last_right timestamp(3) with time zone,
  streak int not null,
  set_aside boolean not null,
  -- A checksum of the words that answer it, and since when they have been those.
  solution int /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  solution_since timestamp(3) with time zone
    /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  -- Its lexicon and question before it was last moved, for answers that were on their way.
  formerly varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */
);

create table answers (
  -- The order in which they were given.
  id bigint /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ primary key,
  lexicon varchar_ignorecase not null,
  kind varchar_ignorecase not null,
  question varchar_ignorecase not null,
  -- With the offset that it was given in, which tells its local day.
  answered_at timestamp(3) with time zone not null,
  grade varchar_ignorecase not null,
  typed varchar,
  seconds double precision,
  days_since int,
  -- Random. An answer that comes again with the same one takes the place of the first.
  ticket bigint /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  solution int /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null
);

-- What Zyzzyva's files said, as they said it.
create table cardboxes (
  id bigint /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ primary key,
  lexicon varchar_ignorecase not null,
  kind varchar_ignorecase not null,
  question varchar_ignorecase not null,
  imported_at timestamp(3) with time zone not null,
  correct int not null,
  incorrect int not null,
  streak int not null,
  last_correct bigint not null,
  difficulty int not null,
  cardbox int not null,
  next_scheduled bigint not null,
  -- It takes the place of the answers up to this one.
  last_answer_id bigint /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  solution int /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null
);

-- One row.
create table study_settings (
  retention double precision not null
);

-- [jooq ignore start]
insert into study_settings values (0.9);

-- Not unique, as H2 would take the questions kır and kir for one.
create index cards_by_question on cards (question);
create index cardboxes_by_question on cardboxes (question);

-- What a quiz reads of every card as it starts. H2 decodes all of any row that it reads.
create index cards_for_quiz on cards (lexicon, id, deck, set_aside, streak, stability, due, last_answered);

-- A card's answers are years apart in the table, a page each. Here they lie together, whole.
create index answers_by_question on answers (
  question, lexicon, kind, answered_at, grade, typed, seconds, days_since, ticket, solution
);
create index answers_by_time on answers (answered_at);

create alias current_lexicon deterministic for 'dev.rackql.sql.Functions.currentLexicon';
-- [jooq ignore stop]
