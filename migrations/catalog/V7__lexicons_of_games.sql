-- A game knows the lexicon that it was played with apart from the one that judges it, which stays in
-- games.lexicon. GamesUpgrade fills the new columns, as that takes the records.

alter table games add (
  -- As the record or the import named it. Null for a game that follows the default lexicon.
  own_lexicon varchar_ignorecase /* [jooq ignore start] */ invisible /* [jooq ignore stop] */,
  -- What the user has put in the place of that.
  given_lexicon varchar_ignorecase /* [jooq ignore start] */ invisible /* [jooq ignore stop] */
);

-- The game has got another lexicon since this turn was reviewed.
alter table turns add
  outdated boolean /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ default false not null;

alter table seats add judged_with varchar_ignorecase;

-- The lexicon that judges all games that name another, those to come too.
create table stand_ins (
  named varchar_ignorecase primary key,
  lexicon varchar_ignorecase not null
);

-- Games that have turned out to be stored twice. The statistics count only the other record.
create table repeated_games (
  game int primary key,
  same_as int not null
);
