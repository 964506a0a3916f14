package dev.rackql.internal.store;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import org.jspecify.annotations.Nullable;

/** A database file is not as it was saved. */
public final class DamageException extends FailureException {
  private static final long serialVersionUID = 1L;

  /** What is wrong with the file, worded to follow "is damaged:". */
  final String how;

  DamageException(String file, String how) {
    this(file, how, null);
  }

  DamageException(String file, String how, @Nullable Throwable cause) {
    super(
        Message.of(
            "%s is damaged: %s. It was left as it is.[ `data restore` goes back to a backup, or to"
                + " one of the states that `data history` lists.]",
            file, how),
        cause);
    this.how = how;
  }

  static DamageException badChecksum(String file, @Nullable Throwable cause) {
    return new DamageException(file, "it is not as it was saved", cause);
  }

  static DamageException unreadable(Storage storage, Throwable cause) {
    return new DamageException(storage.name(), "a part of it cannot be read", cause);
  }
}
