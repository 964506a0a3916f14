package dev.rackql.internal.output;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of any answer are to be shown.
 *
 * @param columns the columns to show, or none to let the use case choose
 * @param limit the most rows to show, or null to let the use case choose
 */
public record Shape(Format format, List<String> columns, @Nullable Long limit)
    implements Serializable {
  public Shape {
    if (limit != null) {
      Rows.checkLimit(limit);
    }
  }

  /** Takes the columns as a user types them: {@code word,score}. */
  public static Shape of(Format format, @Nullable String columns, @Nullable Long limit) {
    if (columns == null) {
      return new Shape(format, List.of(), limit);
    }
    List<String> names =
        Arrays.stream(columns.toLowerCase(Locale.ROOT).split(","))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    if (names.isEmpty()) {
      throw BadInputException.of("{columns} needs names, as in word,score.");
    }
    return new Shape(format, names, limit);
  }

  /** The use case's own columns, and no limit beyond its own. */
  public static Shape whole(Format format) {
    return new Shape(format, List.of(), null);
  }

  /** Whether it asks for a column, by name or among all. */
  public boolean asks(String column) {
    return columns.contains(column) || columns.contains(Column.ALL);
  }

  /** The rows, cut down to the columns and the limit. */
  public Rows trim(Rows rows) {
    Rows chosen = columns.isEmpty() ? rows : rows.select(columns);
    return limit == null ? chosen : chosen.limit(limit);
  }
}
