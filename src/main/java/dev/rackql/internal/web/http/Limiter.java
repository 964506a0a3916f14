package dev.rackql.internal.web.http;

import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Lets only a few costly requests of one kind run at once, so that cheap ones are always answered.
 */
public final class Limiter {
  private static final int MOST_WAITING = 32;

  private final Semaphore places;

  /** Too many requests are waiting already. */
  public static final class BusyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BusyException() {
      super("The server is busy with other long requests. Try again.");
    }
  }

  public Limiter(int width) {
    places = new Semaphore(width, true);
  }

  public Reply run(Request<Reply> task, Scope scope) {
    return run(() -> task.run(scope));
  }

  public <T> T run(Supplier<T> work) {
    try {
      if (places.getQueueLength() >= MOST_WAITING
          || !places.tryAcquire(2 * WebLimits.QUERY_TIME.toSeconds(), TimeUnit.SECONDS)) {
        throw new BusyException();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BusyException();
    }
    try {
      return work.get();
    } finally {
      places.release();
    }
  }
}
