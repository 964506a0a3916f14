package dev.rackql.internal.store;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.store.h2.FileChecksum;
import dev.rackql.internal.store.h2.H2;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.wordlist.Bundled;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;

/** The quick checks made on opening a file. H2 opens many damaged files with no error. */
final class OpeningChecks {

  static final String HISTORY = "\"flyway_schema_history\"";

  private OpeningChecks() {}

  /** Tests whether damage caused an error. H2 may report it as anything, even a missing table. */
  static RuntimeException diagnose(Storage storage, RuntimeException error) {
    if (H2.isCorruption(error)) {
      return DamageException.unreadable(storage, error);
    }
    boolean fromH2 = FailureException.causes(error, SQLException.class).findAny().isPresent();
    boolean foreseen =
        error instanceof BadInputException
            || error instanceof FailureException
            || error instanceof UncheckedIOException;
    return (fromH2 || !foreseen) && storage.checksum() == FileChecksum.BROKEN
        ? DamageException.badChecksum(storage.name(), error)
        : error;
  }

  /** Whether every schema is up to date. Throws if the file is damaged, or from a newer release. */
  static boolean check(Storage storage, Connection connection) throws SQLException {
    String file = storage.name();
    if (H2.fellBack(connection)) {
      throw new DamageException(file, "its last changes are missing");
    }
    try (Statement sql = connection.createStatement()) {
      boolean current = isCurrent(file, sql, "public", Migrations.CATALOG);
      // An older catalog may lack the column.
      String facts = current ? "facts_version" : "0";
      Map<String, Integer> stored = new LinkedHashMap<>();
      try (ResultSet rows =
          sql.executeQuery("select name, words, " + facts + " from public.lexicons")) {
        while (rows.next()) {
          stored.put(rows.getString(1), rows.getInt(2));
          current &= rows.getInt(3) >= Bundled.FACTS_VERSION;
        }
      }
      if (stored.isEmpty()) {
        throw new DamageException(file, "it has no lexicon");
      }
      for (var lexicon : stored.entrySet()) {
        String schema = Lexicon.quotedSchema(lexicon.getKey());
        current &= isCurrent(file, sql, schema, Migrations.LEXICON);
        try (ResultSet count = sql.executeQuery("select count(*) from " + schema + ".words")) {
          if (!count.next() || count.getInt(1) != lexicon.getValue()) {
            throw new DamageException(
                file,
                "the lexicon %s should have %s words and has %s"
                    .formatted(lexicon.getKey(), lexicon.getValue(), count.getInt(1)));
          }
        }
      }
      return current;
    }
  }

  /** Refuses an old file that another SQL program has opened, since only rackql can upgrade it. */
  static void refuseIfOld(Connection connection, Lexicon lexicon) throws SQLException {
    if (H2.isOpeningOrWriting(connection)) {
      // A user's views and checks may call a function while the file is opened and upgraded.
      return;
    }
    try (Statement sql = connection.createStatement()) {
      String file = "This database";
      if (!isCurrent(file, sql, "public", Migrations.CATALOG)
          || !isCurrent(file, sql, Lexicon.quotedSchema(lexicon.name()), Migrations.LEXICON)) {
        throw new FailureException(
            file
                + " is from an earlier release. Open it once with rackql, which upgrades it, and"
                + " then connect again.");
      }
    }
  }

  private static boolean isCurrent(String file, Statement sql, String schema, int known)
      throws SQLException {
    boolean current = false;
    String history = schema + "." + HISTORY;
    try (ResultSet rows =
        sql.executeQuery("select \"version\" from " + history + " where \"version\" is not null")) {
      while (rows.next()) {
        String version = rows.getString(1);
        if (!version.matches("\\d{1,9}") || Integer.parseInt(version) > known) {
          throw new FailureException(
              "%s is from a newer release of rackql (schema version %s). It was left as it is. Upgrade rackql to open it."
                  .formatted(file, version));
        }
        current |= Integer.parseInt(version) == known;
      }
    }
    return current;
  }
}
