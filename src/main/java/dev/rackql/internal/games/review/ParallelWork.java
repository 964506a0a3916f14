package dev.rackql.internal.games.review;

import dev.rackql.internal.StopSignal;
import dev.rackql.internal.engine.game.Workers;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs tasks on several threads, and hands their results to the calling thread. */
public final class ParallelWork {
  private ParallelWork() {}

  /**
   * The calling thread runs tasks too, and passes on the waiting results after each of them. The
   * collector gets every result from before a stop or a failure, and none that a stop cut short.
   */
  public static <T> void run(
      List<Supplier<T>> tasks, int threads, StopSignal stop, Consumer<T> collector) {
    Queue<T> results = new ConcurrentLinkedQueue<>();
    Thread caller = Thread.currentThread();
    try {
      new Workers<>(threads, () -> tasks)
          .run(
              tasks.size(),
              (all, i) -> {
                T result = stop.isStopped() ? null : all.get(i).get();
                if (result != null && !stop.isStopped()) {
                  results.add(result);
                }
                if (Thread.currentThread().equals(caller)) {
                  drain(results, collector);
                }
              });
    } finally {
      drain(results, collector);
    }
  }

  private static <T> void drain(Queue<T> results, Consumer<T> collector) {
    for (T result = results.poll(); result != null; result = results.poll()) {
      collector.accept(result);
    }
  }
}
