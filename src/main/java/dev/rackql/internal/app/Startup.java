package dev.rackql.internal.app;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;

import dev.rackql.internal.store.lexicon.Jooq;
import java.util.Locale;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;

/** What a short-lived process does before anything else. */
public final class Startup {
  private Startup() {}

  public static void begin() {
    System.setProperty("org.jooq.no-logo", "true");
    System.setProperty("org.jooq.no-tips", "true");
    // Looking every string up in H2's value cache costs more than it saves.
    System.setProperty("h2.objectCache", "false");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");
    // H2 words its errors in the locale's language; ours are in English.
    Locale.setDefault(Locale.ROOT);
  }

  /** Loading jOOQ is the largest part of a short command, and a second core can do it meanwhile. */
  public static void loadJooq() {
    var thread = new Thread(Startup::warmUp, "rackql-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void warmUp() {
    DSL.using(SQLDialect.H2, Jooq.settings("public"))
        .select(WORDS.WORD)
        .from(WORDS)
        .where(WORDS.A.le(1))
        .orderBy(WORDS.SCORE.desc())
        .getSQL();
  }
}
