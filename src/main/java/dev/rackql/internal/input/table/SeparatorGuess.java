package dev.rackql.internal.input.table;

import dev.rackql.internal.input.Decoded;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the separator that cuts the most rows into the same number of cells. */
final class SeparatorGuess {
  private SeparatorGuess() {}

  private record Cut(char separator, List<Line> rows) {
    int width() {
      return Heading.commonest(rows.stream().map(row -> row.cells().size()).filter(n -> n > 1));
    }

    long even() {
      int width = width();
      return rows.stream().filter(row -> row.cells().size() == width).count();
    }

    /** Whether it is more than a character that some rows of one column happen to have. */
    boolean isLikely() {
      long cut = rows.stream().filter(row -> row.cells().size() > 1).count();
      return 2 * cut > rows.size() || (cut > 0 && rows.get(0).cells().size() > 1);
    }
  }

  static char of(Decoded text, int skipped) {
    // Of equals the first wins: a comma is the likeliest to stand inside a cell.
    return Stream.of('\t', ';', '|', ',')
        .map(separator -> cut(text, separator, skipped))
        .filter(Cut::isLikely)
        .filter(cut -> cut.separator != ',' || !isDecimalCommas(text, skipped))
        .max(Comparator.comparingLong(Cut::even))
        .map(Cut::separator)
        .orElseGet(() -> isSpaced(cut(text, ' ', skipped)) ? ' ' : TextGrid.NONE);
  }

  /** A cell may span lines, or a stray quote swallow them: the reading with more even rows wins. */
  private static Cut cut(Decoded text, char separator, int skipped) {
    return Stream.of(separator == ' ', true)
        .map(byLine -> new TextGrid(text, separator, skipped, byLine).sample(0))
        .map(rows -> new Cut(separator, rows))
        .max(Comparator.comparingLong(Cut::even))
        .orElseThrow();
  }

  /** One name, above numbers such as 1,5. */
  private static boolean isDecimalCommas(Decoded text, int skipped) {
    List<Line> rows = new TextGrid(text, TextGrid.NONE, skipped, true).sample(0);
    return !rows.get(0).text().contains(",")
        && rows.stream().skip(1).allMatch(row -> Numerals.parse(row.text(), ',') != null);
  }

  /** Spaces make columns only beside numbers. Else they are those of phrases. */
  private static boolean isSpaced(Cut cut) {
    long withNumbers =
        cut.rows.stream().filter(row -> row.cells().stream().anyMatch(Numerals::isNumber)).count();
    return cut.even() >= 0.9 * cut.rows.size() - 1
        && cut.isLikely()
        && withNumbers > 0
        && withNumbers >= cut.even() - 1;
  }
}
