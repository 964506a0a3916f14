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
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An answer as rows. Its work is done, and may fail, when it is written. Nothing stays open. */
public interface Rows {
  long NO_LIMIT = Long.MAX_VALUE;

  void writeTo(RowSink sink);

  /** An answer that any thread may work out, and that is small enough to wait in memory. */
  interface Portable extends Rows {}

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

  /**
   * Does the work. The reader gets each result's columns, and returns what takes its rows. All else
   * is passed on to the next sink, if there is one.
   */
  private void read(Function<List<Column>, Consumer<Object[]>> reader, @Nullable RowSink next) {
    writeTo(
        new RowSink() {
          private Consumer<Object[]> taker = cells -> {};

          @Override
          public void start(List<Column> columns) {
            taker = reader.apply(columns);
          }

          @Override
          public void row(@Nullable Object... cells) {
            taker.accept(cells);
          }

          @Override
          public void flush() {
            if (next != null) {
              next.flush();
            }
          }

          @Override
          public void caption(Caption caption) {
            if (next != null) {
              next.caption(caption);
            }
          }
        });
  }

  /** Transforms the rows. The filter starts each result in the sink, and returns a row handler. */
  default Rows through(BiFunction<List<Column>, RowSink, Consumer<Object[]>> filter) {
    return sink -> read(columns -> filter.apply(columns, sink), sink);
  }

  default Rows captioned(Caption caption) {
    return sink -> {
      sink.caption(caption);
      writeTo(sink);
    };
  }

  /** Does the work, and gives each row's cells to the visitor. */
  default void forEach(Consumer<Object[]> visitor) {
    read(columns -> visitor, null);
  }

  /** Does the work now, and keeps the rows for later. */
  default Rows inMemory() {
    var recording = new Recording();
    writeTo(recording);
    return recording;
  }

  /** Does the work, and returns the cells of one column. */
  default <T> List<T> column(String name, Class<T> type) {
    List<T> cells = new ArrayList<>();
    select(List.of(name)).forEach(row -> cells.add(type.cast(row[0])));
    return cells;
  }

  /** Does the work, and returns each row as a map from column name to cell. */
  default List<Map<String, Object>> toMaps() {
    List<Map<String, Object>> rows = new ArrayList<>();
    read(columns -> cells -> rows.add(byName(columns, cells)), null);
    return rows;
  }

  private static Map<String, Object> byName(List<Column> columns, Object[] cells) {
    Map<String, Object> row = new LinkedHashMap<>();
    for (int i = 0; i < cells.length; i++) {
      row.put(columns.get(i).name(), cells[i]);
    }
    return Collections.unmodifiableMap(row);
  }

  /** Just these columns, in this order. */
  default Rows select(List<String> asked) {
    return through(
        (columns, sink) -> {
          List<String> present = Column.names(columns);
          List<String> names = Column.expanded(asked, present);
          for (String name : names) {
            if (!present.contains(name)) {
              throw Choices.unknown("column", name, present, "");
            }
          }
          int[] picked = names.stream().mapToInt(present::indexOf).toArray();
          sink.start(Arrays.stream(picked).mapToObj(columns::get).toList());
          return cells -> sink.row(Arrays.stream(picked).mapToObj(i -> cells[i]).toArray());
        });
  }

  /** The first rows of each result. */
  default Rows limit(long limit) {
    return through(
        (columns, sink) -> {
          sink.start(columns);
          var written = new AtomicLong();
          return cells -> {
            if (written.getAndIncrement() < limit) {
              sink.row(cells);
            }
          };
        });
  }

  /** The same rows, adding one to the counter as each is written. */
  default Rows counted(AtomicLong counter) {
    return through(
        (columns, sink) -> {
          sink.start(columns);
          return cells -> {
            counter.incrementAndGet();
            sink.row(cells);
          };
        });
  }
}
