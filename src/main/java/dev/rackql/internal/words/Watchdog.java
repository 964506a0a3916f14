package dev.rackql.internal.words;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs a query on a thread of its own, and stops waiting when time is up or the caller is
 * interrupted. H2 heeds a cancel between rows but not within one, as in a runaway REGEXP_LIKE.
 */
final class Watchdog {

  private static final long GRACE_MILLIS = 500;

  private Watchdog() {}

  /**
   * If the work ignores {@code cancel} it is left to run on, and must then close what it opened.
   */
  static <T> T run(Duration limit, Runnable cancel, Supplier<T> work) {
    var task = new FutureTask<>(work::get);
    var thread = new Thread(task, "rackql-query");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof StackOverflowError) {
        throw new BadInputException("The query is nested too deeply.", e);
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(e.getCause());
    } catch (TimeoutException e) {
      stop(thread, cancel);
      throw new BadInputException(
          "The query timed out after %s s."
              .formatted(
                  BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString()),
          e);
    } catch (InterruptedException e) {
      boolean stopped = stop(thread, cancel);
      Thread.currentThread().interrupt();
      throw new BadInputException(
          stopped
              ? "Cancelled."
              : "Cancelled. H2 cannot stop this query, so it runs on unseen until rackql ends.",
          e);
    }
  }

  private static boolean stop(Thread thread, Runnable cancel) {
    cancel.run();
    try {
      thread.join(GRACE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return !thread.isAlive();
  }
}
