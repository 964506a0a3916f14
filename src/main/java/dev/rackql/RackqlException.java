package dev.rackql;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.util.function.Supplier;

/** Something could not be done. The message names the cause in words fit to show a user. */
public final class RackqlException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean badInput;

  private RackqlException(RuntimeException cause) {
    super(cause.getMessage(), cause);
    this.badInput = cause instanceof BadInputException;
  }

  /** Whether the arguments were at fault, and not the disk, the network or the database file. */
  public boolean isBadInput() {
    return badInput;
  }

  static RackqlException badInput(String message) {
    return new RackqlException(new BadInputException(message));
  }

  static <T> T around(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException | FailureException e) {
      throw new RackqlException(e);
    }
  }

  static void around(Runnable work) {
    around(
        () -> {
          work.run();
          return true;
        });
  }
}
