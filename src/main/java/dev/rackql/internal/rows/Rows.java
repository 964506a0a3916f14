package dev.rackql.internal.rows;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An answer. The work is done, and may fail, when it is written; nothing stays open after that. */
public interface Rows {
  long NO_LIMIT = Long.MAX_VALUE;

  void writeTo(RowSink sink);

  static long checkLimit(long rows) {
    if (rows < 0) {
      throw BadInputException.of("{limit} must be 0 or more.");
    }
    return rows;
  }

  /** A row for each item. */
  static <T> Rows of(List<T> items, List<Column> columns, Function<T, List<?>> cells) {
    return sink -> {
      sink.start(columns);
      items.forEach(item -> sink.row(cells.apply(item).toArray()));
    };
  }

  /** Runs it, and shows the visitor each row's cells. */
  default void forEach(Consumer<Object[]> visitor) {
    writeTo(
        new RowSink() {
          @Override
          public void start(List<Column> columns) {}

          @Override
          public void row(@Nullable Object... cells) {
            visitor.accept(cells);
          }
        });
  }

  /** Runs it, and keeps the cells of one column. */
  default <T> List<T> column(String name, Class<T> type) {
    List<T> cells = new ArrayList<>();
    select(List.of(name)).forEach(row -> cells.add(type.cast(row[0])));
    return cells;
  }

  /** Just these columns, in this order. */
  default Rows select(List<String> names) {
    return sink ->
        writeTo(
            new RowSink() {
              private int[] picked = {};

              @Override
              public void start(List<Column> columns) {
                List<String> present = Column.names(columns);
                for (String name : names) {
                  if (!present.contains(name)) {
                    throw Choices.unknown("column", name, present, "");
                  }
                }
                picked = names.stream().mapToInt(present::indexOf).toArray();
                sink.start(Arrays.stream(picked).mapToObj(columns::get).toList());
              }

              @Override
              public void row(@Nullable Object... cells) {
                sink.row(Arrays.stream(picked).mapToObj(i -> cells[i]).toArray());
              }

              @Override
              public void flush() {
                sink.flush();
              }
            });
  }

  /** The first rows only. */
  default Rows limit(long limit) {
    return sink ->
        writeTo(
            new RowSink() {
              private long written;

              @Override
              public void start(List<Column> columns) {
                written = 0;
                sink.start(columns);
              }

              @Override
              public void row(@Nullable Object... cells) {
                if (written++ < limit) {
                  sink.row(cells);
                }
              }
            });
  }

  /** The same rows, which add one each to the counter. */
  default Rows counted(AtomicLong counter) {
    return sink ->
        writeTo(
            new RowSink() {
              @Override
              public void start(List<Column> columns) {
                sink.start(columns);
              }

              @Override
              public void row(@Nullable Object... cells) {
                counter.incrementAndGet();
                sink.row(cells);
              }
            });
  }

  /** Runs it, and keeps each row by column name. */
  default List<Map<String, Object>> toMaps() {
    List<Map<String, Object>> rows = new ArrayList<>();
    writeTo(
        new RowSink() {
          private List<Column> header = List.of();

          @Override
          public void start(List<Column> columns) {
            header = columns;
          }

          @Override
          public void row(@Nullable Object... cells) {
            Map<String, Object> row = new LinkedHashMap<>();
            for (int i = 0; i < cells.length; i++) {
              row.put(header.get(i).name(), cells[i]);
            }
            rows.add(Collections.unmodifiableMap(row));
          }
        });
    return rows;
  }
}
