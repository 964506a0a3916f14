package dev.rackql.internal.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps rows, to write them later. */
public final class Recording implements RowSink, Rows {
  private final List<Consumer<RowSink>> calls = new ArrayList<>();

  @Override
  public void start(List<Column> columns) {
    calls.add(sink -> sink.start(columns));
  }

  @Override
  public void row(@Nullable Object... cells) {
    calls.add(sink -> sink.row(cells));
  }

  @Override
  public void writeTo(RowSink sink) {
    calls.forEach(call -> call.accept(sink));
  }
}
