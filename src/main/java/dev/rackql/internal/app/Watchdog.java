package dev.rackql.internal.app;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.StopSignal;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs a query on a thread of its own, and stops waiting when time is up or the caller stops or is
 * interrupted. H2 heeds a cancel between rows but not within one, as in a runaway REGEXP_LIKE.
 */
public final class Watchdog {

  private static final long GRACE_MILLIS = 500;
  private static final long POLL_MILLIS = 20;

  private static volatile boolean hasRunaway;

  private Watchdog() {}

  /** Whether some work could not be stopped. Only the end of the process will stop it. */
  public static boolean hasRunaway() {
    return hasRunaway;
  }

  /**
   * If the work ignores {@code cancel} it is left to run on, and must then close what it opened.
   */
  public static <T> T run(Duration limit, StopSignal caller, Runnable cancel, Callable<T> work) {
    var task = new FutureTask<>(work);
    var thread = new Thread(task, "rackql-query");
    thread.setDaemon(true);
    thread.start();
    long start = System.nanoTime();
    try {
      while (!task.isDone() && !caller.isStopped()) {
        if (limit.minusNanos(System.nanoTime() - start).isNegative()) {
          stop(thread, cancel);
          throw BadInputException.of(
              "The query timed out after %s s.",
              BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString());
        }
        thread.join(POLL_MILLIS);
      }
      if (task.isDone()) {
        return task.get();
      }
    } catch (ExecutionException e) {
      throw unwrapped(requireNonNull(e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new BadInputException(
        stop(thread, cancel)
            ? "Cancelled."
            : "Cancelled. H2 cannot stop this query, so it runs on unseen until rackql ends.");
  }

  private static RuntimeException unwrapped(Throwable cause) {
    if (cause instanceof StackOverflowError) {
      return new BadInputException("The query is nested too deeply.", cause);
    }
    if (cause instanceof Error error) {
      throw error;
    }
    return cause instanceof RuntimeException ours
        ? ours
        : FailureException.of("Cannot run the query", cause);
  }

  /** Cancels the work, and returns whether it has ended. */
  private static boolean stop(Thread thread, Runnable cancel) {
    cancel.run();
    boolean interrupted = Thread.interrupted();
    try {
      thread.join(GRACE_MILLIS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (thread.isAlive()) {
      hasRunaway = true;
    }
    return !thread.isAlive();
  }
}
