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
  private Delimited() {}

  public static List<Row> rows(List<String> lines, char separator) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(separator != '\t')
            .get();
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
      Pattern cut = Pattern.compile(Pattern.quote(String.valueOf(separator)));
      return IntStream.range(0, lines.size())
          .mapToObj(i -> Row.of(i + 1, oneLine(lines.get(i), format, cut)))
          .toList();
    }
  }

  private static List<String> oneLine(String line, CSVFormat format, Pattern cut) {
    if (line.indexOf('"') < 0) {
      return List.of(cut.split(line, -1));
    }
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.getRecords().get(0).toList();
    } catch (IOException | UncheckedIOException notCsv) {
      return List.of(cut.split(line, -1));
    }
  }
}
