-- The models that 'lexicon train' has learnt for this lexicon, one for each board and tile set.
create table board_models (
  -- The premium squares, the bonus and the tiles, spelt out: a file's name would not tell an edit.
  scoring varchar primary key,
  packed varbinary not null
);
