package dev.rackql.internal.cli;

import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.core.Host;
import dev.rackql.internal.cli.core.Session;
import dev.rackql.internal.cli.resident.Starter;
import dev.rackql.internal.cli.resident.Takeover;
import dev.rackql.internal.cli.term.Streams;
import java.nio.file.Path;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Startup.begin();
    // A user's SQL goes straight to H2, and its compiler has better use for the second core.
    if (!Cli.firstWord(args).equals("sql")) {
      Startup.loadJooq();
    }
    Streams streams = Streams.ofProcess();
    String leftOff = System.getProperty("rackql.takeover");
    System.exit(
        leftOff == null
            ? run(streams, args)
            : Takeover.run(streams, leftOff, rest -> Cli.run(rest, args)));
  }

  /** The launcher names the folder of rooms only if the command is to start a resident. */
  private static int run(Streams streams, String[] args) {
    var session = new Session(streams, Host.OWN);
    int exitCode = Cli.run(session, args);
    String rooms = System.getProperty("rackql.rooms");
    if (rooms != null) {
      session.usedFile().ifPresent(file -> Starter.start(ResidentMain.class, Path.of(rooms), file));
    }
    return exitCode;
  }
}
