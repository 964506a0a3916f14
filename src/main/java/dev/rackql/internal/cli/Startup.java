package dev.rackql.internal.cli;

import dev.rackql.internal.store.Database;
import java.util.Locale;

/** What a short-lived process does before anything else. */
final class Startup {
  private Startup() {}

  static void quietLibraries() {
    System.setProperty("org.jooq.no-logo", "true");
    System.setProperty("org.jooq.no-tips", "true");
    // Looking every string up in H2's value cache costs more than it saves.
    System.setProperty("h2.objectCache", "false");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");
    // H2 words its errors in the locale's language; ours are in English.
    Locale.setDefault(Locale.ROOT);
  }

  /** Loading jOOQ is the largest part of a short command, and a second core can do it meanwhile. */
  static void warmUpInBackground() {
    var thread = new Thread(Database::warmUp, "rackql-warm-up");
    thread.setDaemon(true);
    thread.start();
  }
}
