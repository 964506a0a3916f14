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
public final class ParallelWork<T> {
  private static final int POLL_MILLIS = 100;

  private final Iterator<Supplier<T>> tasks;
  private final StopSignal stop;
  private final BlockingQueue<T> results = new LinkedBlockingQueue<>();
  private volatile boolean isClosed;

  private ParallelWork(Iterator<Supplier<T>> tasks, StopSignal stop) {
    this.tasks = tasks;
    this.stop = stop;
  }

  /**
   * The saver is called often, with what has been decided since. It gets all that was decided
   * before a stop or a failure, and nothing that a stop cut short.
   */
  public static <T> void run(
      Stream<Supplier<T>> tasks, int threads, StopSignal stop, Consumer<List<T>> saver) {
    new ParallelWork<>(tasks.iterator(), stop).run(threads, saver);
  }

  private void run(int threads, Consumer<List<T>> saver) {
    var all =
        CompletableFuture.allOf(
            Stream.generate(() -> CompletableFuture.runAsync(this::work, ParallelWork::startThread))
                .limit(threads)
                .toArray(CompletableFuture<?>[]::new));
    try {
      for (boolean last = false; !last; ) {
        last =
            all.handle((done, failure) -> true)
                .completeOnTimeout(false, POLL_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        List<T> latest = new ArrayList<>();
        results.drainTo(latest);
        saver.accept(latest);
      }
      all.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      isClosed = true;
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
          results.add(result);
        }
      }
    } finally {
      // After a failure the others take no more.
      isClosed = true;
    }
  }

  private synchronized @Nullable Supplier<T> next() {
    return !isClosed && !stop.isStopped() && tasks.hasNext() ? tasks.next() : null;
  }
}
