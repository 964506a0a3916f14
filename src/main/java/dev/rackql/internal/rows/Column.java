package dev.rackql.internal.rows;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** A column of an answer. */
public record Column(String name, Kind kind) implements Serializable {
  public static final Column COUNT = integer("count");

  /** In a list of column names, this stands for every column that the list does not name. */
  public static final String ALL = "all";

  /** What its cells hold, when they are not null. */
  public enum Kind {
    /** A String. */
    TEXT,
    /** An Integer or a Long. */
    INTEGER,
    /** Any Number. */
    DECIMAL,
    BOOLEAN
  }

  public static Column text(String name) {
    return new Column(name, Kind.TEXT);
  }

  public static Column integer(String name) {
    return new Column(name, Kind.INTEGER);
  }

  public static Column decimal(String name) {
    return new Column(name, Kind.DECIMAL);
  }

  public static Column bool(String name) {
    return new Column(name, Kind.BOOLEAN);
  }

  public static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }

  /** The names, with {@link #ALL} spelt out. */
  public static List<String> expanded(List<String> names, List<String> every) {
    return names.stream()
        .flatMap(
            name ->
                name.equals(ALL)
                    ? every.stream().filter(each -> each.equals(ALL) || !names.contains(each))
                    : Stream.of(name))
        .toList();
  }

  public boolean isNumeric() {
    return kind == Kind.INTEGER || kind == Kind.DECIMAL;
  }
}
