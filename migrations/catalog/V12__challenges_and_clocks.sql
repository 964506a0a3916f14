-- The time that a turn took, and what the other player got wrong in challenging a play or not.
-- ExplainUpgrade completes this for the games that have been reviewed.

alter table turns add (
  time_taken decimal(9, 1),
  time_left decimal(9, 1),
  opponent_error varchar_ignorecase,
  opponent_loss decimal(9, 2)
);

alter table seats add (
  let_stand int default 0 not null,
  lost_challenges int default 0 not null
);

-- [jooq ignore start]
create index turns_by_opponent_loss on turns (opponent_loss);
-- [jooq ignore stop]
