package dev.rackql.internal.data;

import dev.rackql.internal.Caller;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.DatabaseFiles;
import dev.rackql.internal.store.h2.SnapshotChannel;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The database of a process that answers one request after another. Its cache lasts from one to the
 * next, but its file is open only during a request, so an idle process is in no one's way.
 */
public final class WarmDatabase {
  /** Opening a file tests its checksum, which must not be put off for ever. */
  private static final Duration LONGEST = Duration.ofHours(1);

  private @Nullable Database database;
  private long openedAt;

  /** The database in that file as it is now, until {@link #putDown}. It creates no file. */
  public Database pickUp(Path file) {
    if (database == null
        || !database.files().equals(DatabaseFiles.of(file))
        || System.nanoTime() - openedAt > LONGEST.toNanos()
        || !SnapshotChannel.pickUpAll()) {
      if (database != null) {
        database.close();
        database = null;
      }
      database = Databases.open(file, Caller.SILENT).neverCreate().expectManyQueries();
      openedAt = System.nanoTime();
    }
    return database;
  }

  public void putDown() {
    if (database != null) {
      database.dropTraces();
    }
    SnapshotChannel.putDownAll();
  }
}
