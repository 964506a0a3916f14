package dev.rackql.internal.rows;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes an answer's rows as they come. */
public interface RowSink {
  /** May come first of all. */
  default void caption(Caption caption) {}

  /** Comes before the rows, and again before each further result of an SQL script. */
  void start(List<Column> columns);

  /** A cell for each column. The sink may keep the array. */
  void row(@Nullable Object... cells);

  /** No more rows will come for a while, so show those that have. */
  default void flush() {}
}
