package dev.rackql.internal.cli.core;

import dev.rackql.internal.StopSignal;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What Ctrl-C does. Unless a command asks for more here, it ends the process at once. */
public final class Signals implements StopSignal {
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private volatile boolean isStopped;
  private @Nullable Thread stopper;
  private @Nullable Thread finisher;
  private Runnable lastWork = () -> {};

  @Override
  public boolean isStopped() {
    return isStopped;
  }

  /** For work that can stop and save. Ctrl-C asks it to, and the process waits until it has. */
  public void stopGently() {
    stopper =
        onSignal(
            () -> {
              isStopped = true;
              closed.join();
            });
  }

  /** From now on, Ctrl-C ends the process at once again. */
  public void stopAtOnce() {
    if (cancel(stopper)) {
      stopper = null;
    }
  }

  /** Has the work done when the command ends, even if Ctrl-C ends it. */
  void atEnd(Runnable work) {
    lastWork = work;
    finisher = onSignal(work);
  }

  /** Returns false if a signal is ending the process, and its work may still need the database. */
  boolean close() {
    closed.complete(true);
    lastWork.run();
    return cancel(finisher) && cancel(stopper);
  }

  private static Thread onSignal(Runnable work) {
    var hook = new Thread(work, "rackql-signal");
    Runtime.getRuntime().addShutdownHook(hook);
    return hook;
  }

  private static boolean cancel(@Nullable Thread hook) {
    try {
      return hook == null || Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyRunning) {
      return false;
    }
  }
}
