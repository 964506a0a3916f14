package dev.rackql.internal.tools;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Startup;
import dev.rackql.internal.cli.core.Installation;
import dev.rackql.internal.data.Databases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A database with the bundled words loaded, which an installation has beside its jar. A new
 * database starts as a copy of it. The build runs this to make it.
 */
public final class Starter {

  private Starter() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    Startup.begin();
    Path file = Path.of(args[0], Installation.STARTER);
    Files.deleteIfExists(file);
    try (var database = Databases.open(file, Caller.SILENT)) {
      database.read().close();
    }
  }
}
