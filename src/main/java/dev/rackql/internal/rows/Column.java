package dev.rackql.internal.rows;

import dev.rackql.internal.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A column of an answer. */
public record Column(String name, Kind kind) {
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

  /** Reads {@code word,score} as a user types it. */
  public static List<String> parseNames(String typed) {
    List<String> names =
        Arrays.stream(typed.toLowerCase(Locale.ROOT).split(","))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    if (names.isEmpty()) {
      throw BadInputException.of("{columns} needs names, as in word,score.");
    }
    return names;
  }

  public boolean isNumeric() {
    return kind == Kind.INTEGER || kind == Kind.DECIMAL;
  }
}
