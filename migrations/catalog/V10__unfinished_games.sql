-- The games that are under way on the page, so that any browser can go on with them.

create table unfinished_games (
  -- The name of its first revision.
  id varchar primary key,
  -- The view that it belongs to: play or board.
  kind varchar_ignorecase not null,
  title varchar not null,
  -- False once it is finished or deleted. The row stays, so that an older copy cannot bring the game back.
  is_open boolean not null,
  saved_at timestamp(3) with time zone not null,
  -- What the page saved. In Play it tells the computer's tiles, so "select *" must not show it.
  state varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null,
  -- The random names of all its revisions, with spaces between and the present one last.
  revisions varchar /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ not null
);
