package dev.rackql.internal.cli.term;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Interrupts the thread that set it once a time has gone. No interrupt outlasts it, as a late one
 * would close the next file that the thread used.
 */
final class Alarm implements AutoCloseable {
  private final Thread sleeper = Thread.currentThread();
  private boolean isSet = true;
  private boolean hasRung;

  /** With a null time, it never rings. */
  Alarm(@Nullable Duration time) {
    if (time != null) {
      CompletableFuture.delayedExecutor(time.toMillis(), TimeUnit.MILLISECONDS).execute(this::ring);
    }
  }

  private synchronized void ring() {
    if (isSet) {
      hasRung = true;
      sleeper.interrupt();
    }
  }

  synchronized boolean hasRung() {
    return hasRung;
  }

  @Override
  public synchronized void close() {
    isSet = false;
    if (hasRung) {
      var unused = Thread.interrupted();
    }
  }
}
