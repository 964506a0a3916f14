-- True for a slur or an obscenity. NULL if the lexicon is not English, and the user has not said.
alter table words add offensive boolean;

-- Each word that is offensive, or that the user has ruled on. A search for clean words reads these
-- few rows, so the column needs no place in an index.
create table flagged_words (
  word varchar not null primary key,
  offensive boolean not null,
  -- Whether the user said so, in which case no later release overrules it.
  corrected boolean not null
);
