package dev.rackql.internal.cli.core;

import dev.rackql.internal.Caller;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.store.Database;
import java.nio.file.Path;

/** The process that a command runs in. Unless it is the resident, it is the command's own. */
public interface Host {
  Host OWN = new Host() {};

  /** Hears of the command before it runs, and throws if it cannot run here. */
  default void admit(Action command, Session session) {}

  default Database open(Path file, Caller caller) {
    return Databases.open(file, caller).startingFrom(Installation.starter());
  }

  default void close(Database database) {
    database.close();
  }
}
