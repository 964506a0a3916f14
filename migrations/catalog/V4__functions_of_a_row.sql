-- [jooq ignore start]
-- Deterministic, or H2 would run a subquery that calls one again for every row outside it.
create alias alphagram deterministic for 'dev.rackql.sql.Functions.alphagram';
create alias reverse deterministic for 'dev.rackql.sql.Functions.reverse';
create alias fits deterministic for 'dev.rackql.sql.Functions.fits';
-- [jooq ignore stop]
