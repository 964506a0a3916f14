-- Shapes the table for SQL that people write. H2 reads one index for a table: one whose first
-- column has a condition, or else one that starts as ORDER BY does, or else none. It then decodes a
-- whole page of rows for any column that the index lacks. docs/architecture.md tells more.

drop index words_by_word;
drop index words_by_score;

-- The key, and so the order of the rows, is now length, score, then place in the word graph.
alter table words alter column id set data type bigint;

-- A word, and what most filters test: the narrowest way to read every word.
create unique index words_by_word on words (word)
  /* [jooq ignore start] */
  include (length, score, vowels, unique_letters, anagrams, probability_order, commonness)
  /* [jooq ignore stop] */;

-- The usual order, for conditions that no index can look up, such as a rack with a blank.
create index words_by_score on words (
  score desc, word, length, vowels, anagrams, commonness,
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z
);

-- A rack is a range of this. First come the letters that many words have and many racks lack.
create index words_by_letters on words (
  s, n, r, i, t, c, l, e, d, a, o, p, m, u, g, h, b, y, f, v, k, w, z, x, j, q
);

-- In the order of the rows, so that fetching them is cheap.
create index words_by_length on words (length, score);

-- [jooq ignore start]
-- These have few values. H2 would guess that each names two rows, as an alphagram does.
alter table words alter column length selectivity 1;
alter table words alter column score selectivity 1;
alter table words alter column s selectivity 1;
-- [jooq ignore stop]
