-- One statement, as H2 copies the table for each.
alter table words add (
  -- From 5 for an everyday word to 0 for an obscure one.
  commonness int,
  -- How often it is the best play, in a million turns of self-play.
  playability double precision,
  playability_order int
);

-- Commonness joins what most filters test.
drop index words_by_score;
create index words_by_score on words (
  score desc, word, length, vowels, unique_letters, anagrams, probability_order, commonness
);
