-- The version of the bundled facts that the lexicon was last loaded with.
alter table lexicons add facts_version int
  /* [jooq ignore start] */ invisible /* [jooq ignore stop] */ default 0 not null;
