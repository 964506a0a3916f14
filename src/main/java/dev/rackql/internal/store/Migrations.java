package dev.rackql.internal.store;

/** Where a release's migrations are, and the number of the newest in each folder. */
record Migrations(String location, int catalog, int lexicon) {
  static final Migrations OURS = new Migrations("classpath:dev/rackql/migrations/", 1, 1);
}
