package dev.rackql.internal.output;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An xlsx workbook. Text is written as text, so none of it can be a formula. */
final class WorkbookWriter implements RowWriter {
  /** A spreadsheet keeps 15 digits of a number. */
  private static final int EXACT_DIGITS = 15;

  private static final int MOST_CHARS = 32_767;

  private final Workbook workbook;
  private final Worksheet sheet;
  private int row;

  WorkbookWriter(List<Column> columns, OutputStream out) {
    workbook = new Workbook(out, "rackql", null);
    sheet = workbook.newWorksheet("rackql");
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      sheet.value(0, i, column.name());
      sheet.style(0, i).bold().set();
      int width = Math.max(column.isNumeric() ? 10 : 18, column.name().length() + 3);
      sheet.width(i, column.name().equals("definition") ? 70 : Math.min(60, width));
    }
    sheet.freezePane(0, 1);
  }

  @Override
  public void row(Object[] cells) throws IOException {
    if (++row == Worksheet.MAX_ROWS) {
      throw BadInputException.of(
          "A sheet holds %s rows at the most. Filter the rows, or use CSV.",
          Worksheet.MAX_ROWS - 1);
    }
    for (int i = 0; i < cells.length; i++) {
      String text = Cells.text(cells[i]);
      if (text.length() > MOST_CHARS) {
        throw new BadInputException(
            "A cell of a sheet holds " + MOST_CHARS + " characters at the most. Use CSV.");
      }
      if (cells[i] instanceof Boolean flag) {
        sheet.value(row, i, flag);
      } else if (cells[i] instanceof Number number
          && Cells.isFinite(number)
          && (text.length() <= EXACT_DIGITS || text.contains("."))) {
        sheet.value(row, i, number);
      } else if (!text.isEmpty()) {
        sheet.inlineString(row, i, text);
      }
    }
    if (row % 1000 == 0) {
      sheet.flush();
    }
  }

  @Override
  public void finish() throws IOException {
    sheet.finish();
    workbook.finish();
  }
}
