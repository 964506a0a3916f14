-- Stored games. All but the reviews follows from a game's record and its equipment.

create table games (
  id int primary key,
  source varchar not null,
  -- What it was played with. The database may lack that.
  lexicon varchar_ignorecase not null,
  player1 varchar_ignorecase not null,
  player2 varchar_ignorecase not null,
  score1 int not null,
  score2 int not null,
  finished boolean not null,
  added_at timestamp(3) with time zone not null,
  record varchar not null,
  equipment varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  -- Digests of its first events and of all, however they were written; the seat that had the first.
  events varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  opener int /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null
);

-- A row an event. The columns from best to bingo, and from judged_with on, are a review's.
create table turns (
  game int not null,
  turn int not null,
  seat int not null,
  player varchar_ignorecase not null,
  rack varchar_ignorecase not null,
  move varchar not null,
  kind varchar_ignorecase not null,
  word varchar_ignorecase,
  score int not null,
  total int not null,
  bag int not null,
  cgp varchar not null,
  best varchar,
  best_score int,
  loss decimal(9, 2),
  win decimal(5, 4),
  win_loss decimal(5, 4),
  method varchar_ignorecase,
  missed_bingos varchar_ignorecase,
  exact boolean,
  phonies varchar_ignorecase,
  bingo varchar_ignorecase,
  withdrawn boolean not null,
  note varchar,
  judged_with varchar_ignorecase,
  iterations int,
  seconds double precision,
  plies int,
  -- The start of the lexicon's hash, which tells whether its words have changed since.
  words_hash varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */,
  -- The best move as GCG spells it, in which no digraph is in doubt.
  best_spelt varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */,
  primary key (game, turn)
);

-- A player's side of a game, with the sums of its turns, as H2 is slow to read all of those.
create table seats (
  game int not null,
  seat int not null,
  player varchar_ignorecase not null,
  -- As the record has them.
  nick varchar_ignorecase not null,
  name varchar not null,
  score int not null,
  opponent_score int not null,
  finished boolean not null,
  result varchar_ignorecase,
  turns int not null,
  withdrawn int not null,
  reviewed int default 0 not null,
  mistakes int default 0 not null,
  bingos_found int default 0 not null,
  bingos_playable int default 0 not null,
  phonies int default 0 not null,
  judged_early int default 0 not null,
  loss_early decimal(12, 2) default 0 not null,
  judged_middle int default 0 not null,
  loss_middle decimal(12, 2) default 0 not null,
  judged_late int default 0 not null,
  loss_late decimal(12, 2) default 0 not null,
  judged_endgame int default 0 not null,
  loss_endgame decimal(12, 2) default 0 not null,
  primary key (game, seat)
);

create table missed_words (
  game int not null,
  turn int not null,
  seat int not null,
  word varchar_ignorecase not null,
  reason varchar_ignorecase not null,
  -- Among the turn's words of that reason, from 1. The best bingo is the first.
  place int not null
);

create table nicknames (
  nick varchar_ignorecase primary key,
  player varchar_ignorecase not null
);

-- [jooq ignore start]
-- No id is used twice, so a review that is under way cannot land on another game.
create sequence game_ids no cache;

create index games_by_events on games (events);
create index turns_by_loss on turns (loss desc, game, turn, player);
create index missed_words_by_turn on missed_words (game, turn);
-- [jooq ignore stop]
