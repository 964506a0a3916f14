-- One lexicon. Each is a schema of its own name, made by these same migrations.

create table words (
  -- length * 2^24 + the word's place in the word graph. Short words are stored together, and
  -- the graph can name a row without an index look-up.
  id int /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ primary key,
  word varchar_ignorecase not null,
  length int not null,
  score int not null,
  -- INT, because TINYINT overflows in users' arithmetic.
  a int not null, b int not null, c int not null, d int not null, e int not null,
  f int not null, g int not null, h int not null, i int not null, j int not null,
  k int not null, l int not null, m int not null, n int not null, o int not null,
  p int not null, q int not null, r int not null, s int not null, t int not null,
  u int not null, v int not null, w int not null, x int not null, y int not null,
  z int not null,
  other_tiles varchar_ignorecase not null,
  alphagram varchar_ignorecase not null,
  anagrams int not null,
  vowels int not null,
  unique_letters int not null,
  front_hooks varchar_ignorecase not null,
  back_hooks varchar_ignorecase not null,
  inner_front_hook boolean not null,
  inner_back_hook boolean not null,
  -- NUMERIC, because long words from a large bag pass BIGINT.
  combinations numeric(400) not null,
  combinations0 numeric(400) not null,
  combinations1 numeric(400) not null,
  probability_order int not null,
  probability_order0 int not null,
  probability_order1 int not null,
  alphagram_order int not null,
  definition varchar,
  frequency double precision
);

create unique index words_by_word on words (word);
create index words_by_alphagram on words (alphagram);
-- The usual order, and what most filters test: a search then reads no wide row and sorts nothing.
create index words_by_score on words (
  score desc, word, length, vowels, unique_letters, anagrams, probability_order
);

-- The tile set in alphabetical order, the blank ('?') last.
create table tiles (
  position int primary key,
  tile varchar_ignorecase not null,
  count int not null,
  score int not null,
  vowel boolean not null
);

-- One row: the minimal DAWG of the words, an index that is rebuilt with them.
create table word_graph (
  states int not null,
  edges int not null,
  packed varbinary not null
);

-- At most one row: the leave values that 'lexicon train' has learnt for this lexicon.
create table leaves (
  packed varbinary not null
);

-- [jooq ignore start]
grant select on schema "${flyway:defaultSchema}" to public;
-- [jooq ignore stop]
