package dev.rackql.internal.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of an answer, each with the function that gets its cell from an item. Immutable. */
public final class Columns<T> {
  private final List<Column> header;
  private final List<Function<T, ? extends @Nullable Object>> cells;

  public Columns() {
    this(List.of(), List.of());
  }

  private Columns(List<Column> header, List<Function<T, ? extends @Nullable Object>> cells) {
    this.header = header;
    this.cells = cells;
  }

  public Columns<T> text(String name, Function<T, @Nullable String> cell) {
    return and(Column.text(name), cell);
  }

  public Columns<T> integer(String name, Function<T, @Nullable Number> cell) {
    return and(Column.integer(name), cell);
  }

  public Columns<T> decimal(String name, Function<T, @Nullable Number> cell) {
    return and(Column.decimal(name), cell);
  }

  public Columns<T> bool(String name, Function<T, Boolean> cell) {
    return and(Column.bool(name), cell);
  }

  private Columns<T> and(Column column, Function<T, ? extends @Nullable Object> cell) {
    var more = new ArrayList<>(cells);
    more.add(cell);
    return new Columns<>(Stream.concat(header.stream(), Stream.of(column)).toList(), more);
  }

  public List<Column> header() {
    return header;
  }

  public List<?> cells(T item) {
    return cells.stream().map(cell -> cell.apply(item)).toList();
  }

  /** A row for each item. */
  public Rows of(List<T> items) {
    return Rows.of(items, header, this::cells);
  }
}
