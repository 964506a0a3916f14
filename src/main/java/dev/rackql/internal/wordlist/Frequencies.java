package dev.rackql.internal.wordlist;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a column of numbers, whichever marks its author's country uses. */
final class Frequencies {
  private static final Pattern GROUPING = Pattern.compile("[\\h'’_]");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?[.,]?\\d[\\d.,]{0,30}(?:[eE][-+]?\\d{1,2})?%?");

  /** 1,234 is a thousand and more in London, and little more than one in Paris. */
  private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

  private final char decimalMark;

  /** Takes the decimal mark from the options, or else from the numbers that show it. */
  Frequencies(List<String> column, ReadOptions options, ImportReport report) {
    List<String> marked =
        column.stream()
            .filter(cell -> cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0)
            .filter(Frequencies::isNumber)
            .map(Frequencies::bare)
            .toList();
    Optional<String> telling =
        marked.stream().filter(cell -> !AMBIGUOUS.matcher(cell).matches()).findFirst();
    if (options.decimalMark() != null) {
      decimalMark = options.decimalMark();
    } else if (telling.isPresent()) {
      String cell = telling.get();
      char last = cell.charAt(Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(',')));
      decimalMark = cell.indexOf(last) == cell.lastIndexOf(last) ? last : other(last);
    } else if (!marked.isEmpty()) {
      decimalMark = marked.get(0).contains(".") ? ',' : '.';
      report.warn(
          "the frequency %s was read as %s[; if it is a fraction, use {decimal-mark} %s]",
          marked.get(0), marked.get(0).replaceAll("[.,]", ""), other(decimalMark));
    } else {
      decimalMark = '.';
    }
  }

  private static char other(char mark) {
    return mark == '.' ? ',' : '.';
  }

  private static String bare(String cell) {
    return GROUPING.matcher(cell).replaceAll("");
  }

  static boolean isNumber(String cell) {
    return cell.length() < 50 && NUMBER.matcher(bare(cell)).matches();
  }

  /** The number, or null if the cell holds none. */
  @Nullable Double parse(String cell) {
    String plain =
        bare(cell)
            .replace("%", "")
            .replace(String.valueOf(other(decimalMark)), "")
            .replace(',', '.');
    return isNumber(cell) && plain.indexOf('.') == plain.lastIndexOf('.')
        ? Double.valueOf(plain)
        : null;
  }
}
