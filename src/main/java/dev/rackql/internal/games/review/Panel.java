package dev.rackql.internal.games.review;

import dev.rackql.internal.StopSignal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Threads that judge turns side by side, while the caller's own takes in what they have decided.
 */
public final class Panel<T> {
  private static final int LOOK_MILLIS = 100;

  private final Iterator<Supplier<T>> cases;
  private final StopSignal stop;
  private final BlockingQueue<T> decided = new LinkedBlockingQueue<>();
  private volatile boolean adjourned;

  private Panel(Iterator<Supplier<T>> cases, StopSignal stop) {
    this.cases = cases;
    this.stop = stop;
  }

  /**
   * The clerk is called often, with what has been decided since. It gets all that was decided
   * before a stop or a failure, and nothing that a stop cut short.
   */
  public static <T> void sit(
      Stream<Supplier<T>> cases, int threads, StopSignal stop, Consumer<List<T>> clerk) {
    new Panel<>(cases.iterator(), stop).sit(threads, clerk);
  }

  private void sit(int threads, Consumer<List<T>> clerk) {
    var all =
        CompletableFuture.allOf(
            Stream.generate(() -> CompletableFuture.runAsync(this::work, Panel::startThread))
                .limit(threads)
                .toArray(CompletableFuture<?>[]::new));
    try {
      for (boolean last = false; !last; ) {
        last =
            all.handle((done, failure) -> true)
                .completeOnTimeout(false, LOOK_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        List<T> latest = new ArrayList<>();
        decided.drainTo(latest);
        clerk.accept(latest);
      }
      all.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      adjourned = true;
    }
  }

  private static void startThread(Runnable work) {
    var thread = new Thread(work, "rackql-judge");
    thread.setDaemon(true);
    thread.start();
  }

  private void work() {
    try {
      for (Supplier<T> next = next(); next != null; next = next()) {
        T result = next.get();
        if (!stop.isStopped()) {
          decided.add(result);
        }
      }
    } finally {
      // After a failure the others take no more.
      adjourned = true;
    }
  }

  private synchronized @Nullable Supplier<T> next() {
    return !adjourned && !stop.isStopped() && cases.hasNext() ? cases.next() : null;
  }
}
