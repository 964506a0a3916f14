package dev.rackql.internal.cli;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Startup.quietLibraries();
    Startup.warmUpInBackground();
    System.exit(Cli.run(Streams.ofProcess(), args));
  }
}
