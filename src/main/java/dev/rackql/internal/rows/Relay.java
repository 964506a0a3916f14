package dev.rackql.internal.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * Passes rows on in batches, from a second thread, so that one core finds them while another writes
 * them. The sink has one caller at a time, and gets them in order.
 */
public final class Relay implements RowSink, AutoCloseable {
  private static final int BATCH = 10_000;

  private final RowSink sink;
  private List<Object[]> batch = new ArrayList<>();
  private CompletableFuture<?> passing = CompletableFuture.completedFuture(null);

  public Relay(RowSink sink) {
    this.sink = sink;
  }

  @Override
  public void start(List<Column> columns) {
    catchUp();
    sink.start(columns);
  }

  @Override
  public void row(@Nullable Object... cells) {
    batch.add(cells);
    if (batch.size() == BATCH) {
      List<Object[]> full = takeBatch();
      passing = CompletableFuture.runAsync(() -> full.forEach(sink::row));
    }
  }

  @Override
  public void flush() {
    catchUp();
    sink.flush();
  }

  /** When it returns, the sink has every row. */
  @Override
  public void close() {
    catchUp();
  }

  private void catchUp() {
    takeBatch().forEach(sink::row);
  }

  /** Waits for the previous batch to be passed on, and throws whatever the sink threw. */
  private List<Object[]> takeBatch() {
    List<Object[]> taken = batch;
    batch = new ArrayList<>(taken.size());
    try {
      passing.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : e;
    } finally {
      passing = CompletableFuture.completedFuture(null);
    }
    return taken;
  }
}
