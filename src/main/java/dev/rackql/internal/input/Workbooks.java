package dev.rackql.internal.input;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one sheet of an xlsx workbook. */
public final class Workbooks {
  private Workbooks() {}

  /** The rows, as text, of the sheet that {@link #sheet} chooses. */
  public static List<Row> rows(Input input, @Nullable String part, Findings findings) {
    List<Row> rows = new ArrayList<>();
    read(
        input,
        sheet(input, part, findings),
        row -> rows.add(Row.of(row.getRowNum(), row.stream().map(Workbooks::text).toList())));
    rows.removeIf(row -> row.filled() == 0);
    return rows;
  }

  /** The sheet named, or else the one with the most rows. */
  public static String sheet(Input input, @Nullable String part, Findings findings) {
    Map<String, Long> sheets = open(input, workbook -> lengths(workbook, part == null));
    String name =
        sheets.keySet().stream()
            .filter(sheet -> part == null || sheet.equalsIgnoreCase(part))
            .max(Comparator.comparingLong(sheet -> sheets.getOrDefault(sheet, 0L)))
            .orElseThrow(
                () ->
                    BadInputException.of(
                        "%s has no such sheet. It has: %s.",
                        input.name(), String.join(", ", sheets.keySet())));
    findings.detected("a workbook, sheet %s", quote(name));
    if (sheets.values().stream().filter(rows -> rows > 0).count() > 1) {
      findings.warn(
          "only the longest sheet was read, of %s.[ Name another with {part}.]",
          String.join(", ", sheets.keySet()));
    }
    return name;
  }

  /** Each is 0 where there is no choice to make. */
  private static Map<String, Long> lengths(ReadableWorkbook workbook, boolean choosing)
      throws IOException {
    List<Sheet> all = workbook.getSheets().toList();
    Map<String, Long> lengths = new LinkedHashMap<>();
    for (Sheet sheet : all) {
      try (var rows = sheet.openStream()) {
        lengths.put(
            sheet.getName(),
            choosing && all.size() > 1
                ? rows.filter(row -> row.stream().anyMatch(cell -> !Row.trim(text(cell)).isEmpty()))
                    .count()
                : 0);
      }
    }
    return lengths;
  }

  /** Shows the visitor each row of the sheet until it returns false. */
  public static void read(
      Input input, String sheet, Predicate<org.dhatim.fastexcel.reader.Row> visitor) {
    open(
        input,
        workbook -> {
          try (var rows = workbook.findSheet(sheet).orElseThrow().openStream()) {
            return rows.allMatch(visitor);
          }
        });
  }

  private interface Reading<T> {
    T from(ReadableWorkbook workbook) throws IOException;
  }

  private static <T> T open(Input input, Reading<T> reading) {
    var withFormats = new ReadingOptions(true, false);
    try (var workbook =
        new ReadableWorkbook(new ByteArrayInputStream(input.bytes()), withFormats)) {
      return reading.from(workbook);
    } catch (BadInputException | FailureException visitors) {
      throw visitors;
    } catch (IOException | RuntimeException e) {
      throw new BadInputException(
          input.name() + " is a damaged workbook: " + FailureException.reason(e), e);
    }
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    // Spreadsheets turn the words TRUE and FALSE into values.
    if (cell.getType() == CellType.BOOLEAN) {
      return cell.asBoolean().toString();
    }
    if (cell.getValue() instanceof BigDecimal number) {
      // With an exponent, the point of 1.234 cannot be taken for a thousands mark.
      return number.scale() == 3 ? number + "e0" : number.toString();
    }
    return cell.getText();
  }
}
