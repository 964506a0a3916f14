package dev.rackql.internal.input;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one sheet of an xlsx workbook. */
public final class Workbooks {
  private Workbooks() {}

  /** The sheet named, or else the one with the most rows. */
  public static List<Row> rows(Input input, @Nullable String part, Findings findings) {
    Map<String, List<Row>> sheets = sheets(input);
    String name =
        sheets.keySet().stream()
            .filter(sheet -> part == null || sheet.equalsIgnoreCase(part))
            .max(Comparator.comparingInt(sheet -> sheets.getOrDefault(sheet, List.of()).size()))
            .orElseThrow(
                () ->
                    BadInputException.of(
                        "%s has no such sheet. It has: %s.",
                        input.name(), String.join(", ", sheets.keySet())));
    findings.detected("a workbook, sheet %s", quote(name));
    if (part == null && sheets.values().stream().filter(rows -> !rows.isEmpty()).count() > 1) {
      findings.warn(
          "only the longest sheet was read, of %s.[ Name another with {part}.]",
          String.join(", ", sheets.keySet()));
    }
    return sheets.getOrDefault(name, List.of());
  }

  private static Map<String, List<Row>> sheets(Input input) {
    Map<String, List<Row>> sheets = new LinkedHashMap<>();
    try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(input.bytes()))) {
      for (Sheet sheet : workbook.getSheets().toList()) {
        try (var rows = sheet.openStream()) {
          sheets.put(
              sheet.getName(),
              rows.map(row -> Row.of(row.getRowNum(), row.stream().map(Workbooks::text).toList()))
                  .filter(row -> row.filled() > 0)
                  .toList());
        }
      }
      return sheets;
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
