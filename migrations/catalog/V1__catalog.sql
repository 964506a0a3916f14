-- What the whole file shares: the list of lexicons, the users and the SQL functions.

create table lexicons (
  name varchar(40) primary key,
  words int not null,
  -- How many of the words have one.
  definitions int not null,
  tiles varchar not null,
  -- Points for playing a full rack.
  bonus int not null,
  source varchar not null,
  -- SHA-256 of the sorted words, each followed by a line feed.
  hash varchar(64) not null,
  -- How many times the words were loaded.
  revision int not null,
  is_default boolean not null
);

-- [jooq ignore start]
-- Neither user is an admin, so neither can reach files or define Java code.
create user reader password '';
create user writer password '';
create schema user_data authorization writer;
grant select on schema public to public;
grant select on schema user_data to reader;

create alias rack_words for 'dev.rackql.sql.Functions.rackWords';
create alias word_score for 'dev.rackql.sql.Functions.wordScore';
create alias moves for 'dev.rackql.sql.Functions.moves';
create alias leave_value for 'dev.rackql.sql.Functions.leaveValue';
-- [jooq ignore stop]
