package dev.rackql.internal.store;

import dev.rackql.internal.Caller;
import dev.rackql.internal.disk.SpaceReclaimer;
import dev.rackql.internal.store.h2.FileChecksum;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a database lives: in a file, or in memory. */
interface Storage {
  /** What to call it in a message. */
  String name();

  /** Changes whenever the database does. Null while there is none. */
  @Nullable Object version();

  /** Reads all of it, to tell whether it is as its last writer left it. */
  default FileChecksum checksum() {
    return FileChecksum.INTACT;
  }

  /** Throws if it is damaged. It reads all of it, unless some process has lately done so. */
  default void checkNewState() {}

  /** A JDBC URL for reading the database as it is now. */
  String readUrl();

  /** A JDBC URL for a client that has nothing but H2. */
  String publicUrl();

  /** Nothing for a database in memory. */
  default Optional<DatabaseFiles> files() {
    return Optional.empty();
  }

  /** What gives up disk space when a write needs it. */
  default SpaceReclaimer reclaimer() {
    return SpaceReclaimer.NONE;
  }

  /** Whether its earlier states are kept. Those of a working copy are not. */
  default boolean keepsStates() {
    return false;
  }

  /** A copy to change and throw away. The caller closes it. */
  default ScratchCopy scratch() {
    throw new UnsupportedOperationException(name() + " has no file to copy");
  }

  /** Does the work while no other writer can. */
  void exclusively(Caller caller, Runnable work);

  /**
   * Applies all the steps or none, each through the JDBC URL that it is given. The room that one
   * frees is reclaimed before the next. Call it from {@link #exclusively}.
   */
  default void rewrite(Caller caller, List<Consumer<String>> steps) {
    rewrite(caller, null, steps, () -> true);
  }

  /**
   * The same, with the last word for the caller. Returns whether it had the write go ahead.
   *
   * @param base the file to start from, in place of the database as it is
   * @param goAhead is asked when the new file is ready, and the old one is still in place
   */
  boolean rewrite(
      Caller caller, @Nullable Path base, List<Consumer<String>> steps, BooleanSupplier goAhead);

  /** Keeps a copy of the database as it is before an upgrade, and tells where. */
  default Optional<Path> backUp() {
    return Optional.empty();
  }

  /** Where to upgrade it instead, if it cannot be written where it is. */
  default Optional<Storage> cachedCopy() {
    return Optional.empty();
  }

  void close();
}
