package dev.rackql.internal.words;

import dev.rackql.internal.Counts;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Parts the words of a sheet under headings, which go in a last column named {@code section}. */
final class SheetSections {
  private static final Column SECTION = Column.text("section");

  private SheetSections() {}

  /** The words of each of a club's lists in turn. The searches all have these columns. */
  static Rows of(
      List<ClubLists.Part> parts, List<Column> columns, Function<ClubLists.Part, Rows> words) {
    return sink -> {
      sink.start(withSection(columns));
      parts.forEach(
          part -> words.apply(part).forEach(row -> sink.row(headed(row, part.heading()))));
    };
  }

  /** The words of each length in turn, from the shortest, and otherwise in the order they had. */
  static Rows byLength(Rows words, List<Column> columns) {
    int at = Column.names(columns).indexOf("length");
    return sink -> {
      List<Object[]> rows = new ArrayList<>();
      words.forEach(rows::add);
      rows.sort(Comparator.comparing(row -> (Integer) row[at]));
      sink.start(withSection(columns));
      rows.forEach(row -> sink.row(headed(row, Counts.of((Integer) row[at], "letter"))));
    };
  }

  private static List<Column> withSection(List<Column> columns) {
    return Stream.concat(columns.stream(), Stream.of(SECTION)).toList();
  }

  private static Object[] headed(Object[] row, String heading) {
    Object[] longer = Arrays.copyOf(row, row.length + 1);
    longer[row.length] = heading;
    return longer;
  }
}
