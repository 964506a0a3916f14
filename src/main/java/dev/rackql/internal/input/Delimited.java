package dev.rackql.internal.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts lines into cells at a separator, minding CSV's quotes. */
public final class Delimited {
  private static final Pattern FORMULA_GUARD = Pattern.compile("'\\s*[=+\\-@]");

  private Delimited() {}

  /** Without what an export puts before a cell that a spreadsheet would take for a formula. */
  public static String unguarded(String cell) {
    return cell.startsWith("'") && FORMULA_GUARD.matcher(cell).lookingAt()
        ? cell.substring(1)
        : cell;
  }

  /** With {@code trimmed}, the spaces round a cell are dropped, but for those inside its quotes. */
  public static CSVFormat format(char separator, boolean trimmed) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(trimmed)
        .get();
  }

  /** As a report gives it. */
  public static String nameOf(char separator) {
    return switch (separator) {
      case ' ' -> "spaces";
      case '\t' -> "tabs";
      default -> "'" + separator + "'";
    };
  }

  public static List<Row> rows(List<String> lines, char separator) {
    CSVFormat format = format(separator, separator != '\t');
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(String.join("\n", lines), format)) {
      int line = 1;
      for (CSVRecord record : parser) {
        rows.add(Row.of(line, record.toList()));
        line = (int) parser.getCurrentLineNumber() + 1;
      }
      return rows;
    } catch (IOException | UncheckedIOException notCsv) {
      // A quote in a typed definition is just a character: it must not swallow the lines below.
      return IntStream.range(0, lines.size())
          .mapToObj(i -> Row.of(i + 1, oneLine(lines.get(i), separator)))
          .toList();
    }
  }

  /** A line that is not CSV is cut at every separator. */
  public static List<String> oneLine(String line, char separator) {
    // A single character with a backslash before it is cut at without a pattern being compiled.
    String cut = (Character.isLetterOrDigit(separator) ? "" : "\\") + separator;
    if (line.indexOf('"') < 0) {
      return List.of(line.split(cut, -1));
    }
    try (CSVParser parser = CSVParser.parse(line, format(separator, separator != '\t'))) {
      return parser.getRecords().get(0).toList();
    } catch (IOException | UncheckedIOException notCsv) {
      return List.of(line.split(cut, -1));
    }
  }
}
