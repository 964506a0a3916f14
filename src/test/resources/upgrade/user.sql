-- What a user of release 0.1.0 might have made, under the names that came later.
create table commonness (word varchar, commonness varchar, playability int);
insert into commonness values ('cat', 'mine', 7), ('qi', 'also mine', 1);
create table definitions (word varchar primary key, definition varchar);
insert into definitions values ('cat', 'my own');
create table wordnet (facts_version int);
insert into wordnet values (42);

create view ambiguous as select w.word, commonness from words w join commonness c on c.word = w.word;
create view no_alias as
  select words.word, playability from words, commonness where words.word = commonness.word;
create view with_schemas as
  select english.words.word, playability from english.words, playability.words, commonness c
  where english.words.word = playability.words.word and c.word = english.words.word;
create view captured as
  select word from commonness where exists (select 1 from words w where w.score = playability + 4);
create view naturally as select words.word, score, commonness from words natural join commonness;
create view star as select * from words where length = 2;
create view whole as table words;
create view aliased as select word, score * 2 as playability from words order by playability, word;
create view grouped as select length as commonness, count(*) as n from words group by commonness;
create view playability comment 'it''s {mine}?' as select * from ambiguous where commonness <> '{"ENGLISH"."WORDS"}?';
create view a_view_on_it as select commonness from playability;
create view hinted as
  select playability from words w use index (words_by_word), commonness c where c.word = w.word;
create view lost as select w._rowid_ > 0 as stored, playability from words w, commonness c where c.word = w.word;
create view lost_too as select * from lost;
create view climbing (n) as
  with recursive up (commonness) as (
    select 1 union all select commonness + 1 from up, words where word = 'cat' and commonness < 3)
  select * from up;
create view "Mixed ""case"" é" as select name, facts_version from lexicons, wordnet;
create view made_by_a_function as select r.word, commonness from rack_words('tac') r, commonness c where c.word = r.word;
create synonym my_words for english.words;

create table checked (
  word varchar check (word in (select word from star) or word = 'cat'),
  playability int default (select min(score) from words),
  fits int generated always as (select count(*) from words, commonness where score < playability),
  constraint is_worth check (exists (select 1 from words w where w.word = checked.word and w.score <= playability)));
insert into checked (word, playability) values ('cat', 5);
create domain a_word as varchar check (value in (select word from words));
create table notes (word a_word);
insert into notes values ('qi');
