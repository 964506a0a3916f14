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

  /** A value that changes whenever the database does, or null if there is no database yet. */
  @Nullable Object version();

  /** Reads the whole database, to tell whether it is as its last writer left it. */
  default FileChecksum checksum() {
    return FileChecksum.INTACT;
  }

  /** Throws if the checksum is wrong. It skips the test if some process has just made it. */
  default void checkNewState() {}

  /** A JDBC URL for reading the database as it is now. */
  String readUrl();

  /** A JDBC URL for a client that has nothing but H2. */
  String publicUrl();

  /** The database's files, unless it is in memory. */
  default Optional<DatabaseFiles> files() {
    return Optional.empty();
  }

  /** Frees disk space when a write needs it. */
  default SpaceReclaimer reclaimer() {
    return SpaceReclaimer.NONE;
  }

  /** Whether its earlier states are kept. Those of a working copy are not. */
  default boolean keepsStates() {
    return false;
  }

  /** Makes a copy to change and throw away. The caller closes it. */
  default ScratchCopy scratch() {
    throw new UnsupportedOperationException(name() + " has no file to copy");
  }

  /** Does the work while no other writer can. */
  void exclusively(Caller caller, Runnable work);

  /**
   * Applies all the steps or none, each through the JDBC URL that it is given. Space that one step
   * frees is reclaimed before the next. Call it from {@link #exclusively}.
   */
  default void rewrite(Caller caller, List<Consumer<String>> steps) {
    rewrite(caller, null, steps, () -> true);
  }

  /**
   * Rewrites the database, unless the caller cancels at the end. Returns whether it went ahead.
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

  /** A copy to upgrade instead, if the database cannot be written where it is. */
  default Optional<Storage> cachedCopy() {
    return Optional.empty();
  }

  void close();
}
