package dev.rackql.internal.cli;

import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.resident.Resident;
import java.io.IOException;
import java.nio.file.Path;

/** The resident's entry point. */
public final class ResidentMain {
  private ResidentMain() {}

  /** Takes the folder of the residents' rooms, and a database to warm up on. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Startup.begin();
    Resident.live(Path.of(args[0]), Path.of(args[1]), Cli::run);
  }
}
