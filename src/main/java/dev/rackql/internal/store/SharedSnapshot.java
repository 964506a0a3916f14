package dev.rackql.internal.store;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The snapshot that a database's readers share. It is opened anew whenever the file has changed.
 * Any thread may use it.
 */
final class SharedSnapshot {
  private final Storage storage;
  private final Function<Storage, Database> opener;
  private @Nullable Snapshot current;
  private @Nullable Object currentVersion;

  /** An upgraded copy, which is read in place of an old file that cannot be written. */
  private @Nullable Database upgradedCopy;

  private volatile boolean isReplacing;
  private volatile boolean hasOpened;
  private boolean isClosed;

  SharedSnapshot(Storage storage, Function<Storage, Database> opener) {
    this.storage = storage;
    this.opener = opener;
  }

  /**
   * Returns the snapshot for the caller to close, or null if the database has yet to be made or
   * upgraded.
   */
  synchronized @Nullable Snapshot latest() {
    if (isClosed) {
      throw new BadInputException("The database has been closed.");
    }
    Object version = storage.version();
    if (current == null || !Objects.equals(version, currentVersion) || !current.isAlive()) {
      release();
      current = version == null ? null : open(version);
      currentVersion = version;
    }
    return current != null && current.isUpToDate() ? current.retain() : null;
  }

  /** Returns null if opening failed because a writer replaced the file at that moment. */
  private @Nullable Snapshot open(Object version) {
    try {
      if (!isReplacing) {
        storage.checkNewState();
      }
      Snapshot snapshot = Snapshot.open(storage, storage.readUrl());
      hasOpened = true;
      return snapshot;
    } catch (FailureException e) {
      if (version.equals(storage.version())) {
        throw e;
      }
      return null;
    }
  }

  boolean hasOpened() {
    return hasOpened;
  }

  synchronized @Nullable Database upgradedCopy() {
    if (upgradedCopy == null && current != null) {
      upgradedCopy = storage.cachedCopy().map(opener).orElse(null);
    }
    return upgradedCopy;
  }

  /** Makes sure that later readers see nothing that a query has set, such as a variable. */
  synchronized void dropTraces() {
    if (current != null && !current.isAsOpened()) {
      release();
    }
  }

  /**
   * The writer's file is about to take this one's place, and readers need not test its checksum.
   */
  void expectReplacement() {
    isReplacing = true;
    // Windows replaces a file in one step only if nobody has it open.
    release();
  }

  void expectNoReplacement() {
    isReplacing = false;
  }

  /** Lets go of the file, which closes once its last reader has finished. */
  synchronized void release() {
    if (current != null) {
      current.close();
      current = null;
    }
    if (upgradedCopy != null) {
      upgradedCopy.shared().release();
      upgradedCopy = null;
    }
  }

  synchronized void close() {
    isClosed = true;
    release();
  }
}
