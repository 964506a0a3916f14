package dev.rackql.internal.cli;

import dev.rackql.internal.store.Startup;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Startup.begin();
    // A user's SQL goes straight to H2, and its compiler has better use for the second core.
    if (args.length == 0 || !args[0].equals("sql")) {
      Startup.loadJooq();
    }
    System.exit(Cli.run(Streams.ofProcess(), args));
  }
}
