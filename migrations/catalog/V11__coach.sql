-- Why a turn lost, where a game came from, and cards that show a position.
-- ExplainUpgrade completes this, as explaining an old review takes its game's record.

alter table games add (
  -- Its page on the site that it was fetched from.
  link varchar,
  played_at timestamp(3) with time zone,
  -- How it ended, if that was not by the tiles and so is not in its record.
  ending varchar_ignorecase,
  assisted boolean default false not null,
  -- The site's result for the player who had the first event. Records differ in their order of seats.
  opener_result varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */
);

alter table turns add (
  loss_score decimal(9, 2),
  loss_leave decimal(9, 2),
  loss_rest decimal(9, 2),
  cause varchar_ignorecase,
  why varchar,
  "LEAVE" varchar_ignorecase,
  best_leave varchar_ignorecase,
  unknown_word varchar_ignorecase,
  opened varchar,
  reply varchar,
  line varchar,
  best_line varchar,
  -- A longer search did not confirm this review, so the turn makes no card.
  unconfirmed boolean /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ default false not null
);

-- The sums of a seat's mistakes, as H2 is slow to read all the turns.
create table seat_causes (
  game int not null,
  seat int not null,
  cause varchar_ignorecase not null,
  mistakes int not null,
  loss decimal(12, 2) not null,
  primary key (game, seat, cause)
);

-- What the cards of the kind position ask. The columns from best to margin are null while one is set aside.
create table puzzles (
  lexicon varchar_ignorecase not null,
  question varchar_ignorecase not null,
  cgp varchar not null,
  best varchar,
  word varchar_ignorecase,
  margin decimal(9, 2),
  game int,
  turn int,
  equipment varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  -- The moves that the confirming search judged, a line each and the best first: see Puzzle.Judged.
  moves varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  -- A digest of the plays that the lexicon allowed, which tells whether a change of words touches it.
  plays_digest varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  primary key (lexicon, question)
);

-- [jooq ignore start]
-- Each holds all that its readers need, and so spares them the long rows.
create index games_by_origin on games (link, played_at, added_at, assisted);
create index turns_by_word on turns (word, player, game, withdrawn);
-- [jooq ignore stop]
