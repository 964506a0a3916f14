package dev.rackql.internal.cli;

import dev.rackql.internal.store.Startup;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Startup.begin();
    System.exit(Cli.run(Streams.ofProcess(), args));
  }
}
