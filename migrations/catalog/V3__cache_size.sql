-- [jooq ignore start]
-- For outside clients, whose user may not set it. In kB as H2 counts them, which is about three
-- times the truth. H2 keeps it within half of the heap.
set cache_size 524288;
-- [jooq ignore stop]
