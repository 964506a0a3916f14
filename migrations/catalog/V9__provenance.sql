-- What it takes to tell databases apart, to undo a change, and to merge two copies.

-- One row.
create table provenance (
  -- Every copy of a database has the same one, and the lines of its journal name it.
  id varchar not null,
  -- Release 0.2.0 named no database in its journal. False if such a journal was here before this was.
  takes_unnamed_lines boolean not null,
  -- A random name for the last change that can be undone, by which its kept states are found.
  last_change varchar,
  -- Whether that change was also the last write.
  is_untouched boolean not null
);

-- When it last went to another deck. Of two copies of a card, the one that moved last tells the deck.
alter table cards add
  moved_at timestamp(3) with time zone /* [jooq ignore start] */ invisible /* [jooq ignore stop] */;

-- In the same way, a merge takes the settings that were chosen last.
alter table study_settings add
  set_at timestamp(3) with time zone /* [jooq ignore start] */ invisible /* [jooq ignore stop] */;

-- [jooq ignore start]
-- Copies that are upgraded apart, such as a file and its backup, agree on when the first card came.
insert into provenance
select coalesce(cast(extract(epoch from min(solution_since)) as varchar), cast(random_uuid() as varchar)),
  true, null, false
from cards;
-- [jooq ignore stop]
