package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Hints;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What stands above a table's rows.
 *
 * @param rows how many those are, titles and header, not counting empty ones
 * @param width how many cells a row should have
 */
record Heading(int rows, @Nullable Line header, int width) {
  private static final int MOST_TITLES = 12;
  private static final Pattern USUAL_NAME =
      Pattern.compile("(?i)words?|alphagram|rack|name|player|id|score|points|definition|date");

  /** From a sample that has a row. A spreadsheet is taken to have a header, and a list not. */
  static Heading of(List<Line> sample, Hints hints, boolean isSpreadsheet, Findings findings) {
    int first = hints.skipLines() == null ? titles(sample) : 0;
    for (Line title : sample.subList(0, first)) {
      findings.warn("line %s was skipped as a title: %s.", title.number(), quote(title.text()));
    }
    List<Line> table = sample.subList(first, sample.size());
    boolean named =
        hints.header() != null ? hints.header() : isHeader(table, isSpreadsheet, findings);
    return named
        ? new Heading(first + 1, table.get(0), table.get(0).cells().size())
        : new Heading(first, null, commonest(table.stream().map(row -> row.cells().size())));
  }

  /** The larger, of two that are as common. Or 0, of none. */
  static int commonest(Stream<Integer> numbers) {
    return numbers.collect(groupingBy(number -> number, counting())).entrySet().stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private static int titles(List<Line> sample) {
    int titles = 0;
    while (titles < Math.min(MOST_TITLES, sample.size() - 1)
        && isTitle(sample.get(titles), sample.subList(titles + 1, sample.size()))) {
      titles++;
    }
    return titles;
  }

  private static boolean isTitle(Line row, List<Line> below) {
    if (hasUsualName(row)) {
      return false;
    }
    int usual = commonest(below.stream().map(Line::extent));
    String start = row.cell(0) instanceof String text ? text : "";
    boolean isProse = start.contains(" ") || start.endsWith(":") || start.startsWith("#");
    boolean isSetApart =
        below.size() > 1
            && below.get(0).number() - row.number() > below.get(1).number() - below.get(0).number();
    boolean groupsNames = hasUsualName(below.get(0)) && row.filled() < below.get(0).filled();
    boolean isAboveNames =
        below.stream()
            .limit(MOST_TITLES)
            .anyMatch(next -> next.extent() >= usual && hasUsualName(next));
    return groupsNames
        || (row.filled() == 1 && usual > 1 && row.extent() < usual)
        || (isProse
            && (isSetApart || start.startsWith("# ") || (isAboveNames && row.extent() < usual)));
  }

  private static boolean hasUsualName(Line row) {
    return row.cells().stream()
        .anyMatch(cell -> cell instanceof String text && USUAL_NAME.matcher(text).matches());
  }

  private static boolean isHeader(List<Line> table, boolean isSpreadsheet, Findings findings) {
    Line top = table.get(0);
    List<Line> below = table.subList(1, table.size());
    List<Integer> numeric =
        IntStream.range(0, top.cells().size())
            .filter(column -> top.cell(column) != null && isMostlyNumbers(below, column))
            .boxed()
            .toList();
    // A plain list may well start with a word such as SCORE.
    boolean isList = top.extent() == 1 && !isSpreadsheet;
    if ((hasUsualName(top) && !isList)
        || numeric.stream().anyMatch(column -> !Numerals.isNumber(top.cell(column)))) {
      return true;
    }
    if (!hasUsualName(top) && (!numeric.isEmpty() || isList)) {
      if (isSpreadsheet) {
        findings.warn(
            "line %s was read as a row, as it has numbers where the rest do.[ If it is the header,"
                + " add {header}.]",
            top.number());
      }
      return false;
    }
    findings.warn(
        "line %s was read as the header: %s.[ If it is a row, add {no-header}.]",
        top.number(), quote(top.text()));
    return true;
  }

  private static boolean isMostlyNumbers(List<Line> rows, int column) {
    long filled = rows.stream().filter(row -> row.cell(column) != null).count();
    return 2 * rows.stream().filter(row -> Numerals.isNumber(row.cell(column))).count() > filled;
  }
}
