package dev.rackql.internal.cli.core;

import dev.rackql.internal.rows.Rows;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Works answers out on several cores, and hands them back on the caller's thread, in order. */
final class AnswerQueue implements AutoCloseable {
  /** One thread prints, and cannot keep up with more. */
  private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

  private static final int LENGTH = 8 * THREADS;

  private record Waiting(CompletableFuture<Rows> rows, Consumer<Rows> writer) {}

  private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);
  private final Queue<Waiting> waiting = new ArrayDeque<>();

  /** An answer that is not to start early is written before this returns, after all others. */
  void add(Rows answer, boolean isEarly, Consumer<Rows> writer) {
    if (isEarly) {
      waiting.add(new Waiting(CompletableFuture.supplyAsync(() -> kept(answer), pool), writer));
      writeDownTo(LENGTH);
    } else {
      finish();
      writer.accept(answer);
    }
  }

  void finish() {
    writeDownTo(0);
  }

  private void writeDownTo(int length) {
    while (waiting.size() > length) {
      Waiting next = waiting.remove();
      try {
        next.writer.accept(next.rows.join());
      } catch (CompletionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e;
      }
    }
  }

  /** Its rows, or else its failure, for later. */
  private static Rows kept(Rows answer) {
    try {
      return answer.inMemory();
    } catch (RuntimeException e) {
      return sink -> {
        throw e;
      };
    }
  }

  /** The database must outlive the work, and an interrupt would shut it. */
  @Override
  public void close() {
    waiting.forEach(each -> each.rows.handle((rows, failure) -> true).join());
    pool.shutdown();
  }
}
