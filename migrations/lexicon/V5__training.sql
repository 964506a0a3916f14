-- How many games each thing that 'lexicon train' has learnt rests on, so that a short training does
-- not undo a long one.
create table training (
  -- 'leaves', 'playability', or the scoring of a row of board_models.
  subject varchar primary key,
  games int not null
);
