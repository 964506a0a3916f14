package dev.rackql.internal.store;

/** The number of the newest migration in each folder, so that opening a file needs no Flyway. */
final class Migrations {
  static final int CATALOG = 12;
  static final int LEXICON = 6;

  private Migrations() {}
}
