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

  /**
   * With {@code isEarly}, the answer is worked out on another thread. Otherwise it is written
   * before this returns, after all that are waiting.
   */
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

  /** Fetches the rows into memory. If that fails, the error is thrown when they are written. */
  private static Rows kept(Rows answer) {
    try {
      return answer.inMemory();
    } catch (RuntimeException e) {
      return sink -> {
        throw e;
      };
    }
  }

  /**
   * Waits for the work in hand, as the database must stay open for it. An interrupt would close
   * H2's file.
   */
  @Override
  public void close() {
    waiting.forEach(each -> each.rows.handle((rows, failure) -> true).join());
    pool.shutdown();
  }
}
