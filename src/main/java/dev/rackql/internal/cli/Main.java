package dev.rackql.internal.cli;

import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.term.Streams;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Startup.begin();
    // A user's SQL goes straight to H2, and its compiler has better use for the second core.
    if (!Cli.firstWord(args).equals("sql")) {
      Startup.loadJooq();
    }
    System.exit(Cli.run(Streams.ofProcess(), args));
  }
}
