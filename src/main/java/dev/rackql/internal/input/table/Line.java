package dev.rackql.internal.input.table;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A row of a file, and the number of the line that it starts on.
 *
 * @param cells each a String, a BigDecimal or a Boolean, or null where it is empty
 */
record Line(int number, List<@Nullable Object> cells) {
  @Nullable Object cell(int column) {
    return column < cells.size() ? cells.get(column) : null;
  }

  int filled() {
    return (int) cells.stream().filter(cell -> cell != null).count();
  }

  /** How many cells it has, less the empty ones at its end. */
  int extent() {
    int extent = cells.size();
    while (extent > 0 && cells.get(extent - 1) == null) {
      extent--;
    }
    return extent;
  }

  String text() {
    return cells.stream()
        .filter(cell -> cell != null)
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }
}
