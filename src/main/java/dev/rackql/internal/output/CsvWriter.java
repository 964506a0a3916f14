package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** CSV and TSV, with a header. */
final class CsvWriter implements RowWriter {
  private final Writer out;
  private final String separator;
  private final CSVFormat format;
  private final StringBuilder line = new StringBuilder();

  CsvWriter(List<Column> columns, Writer out, char separator) throws IOException {
    this.out = out;
    this.separator = String.valueOf(separator);
    this.format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
    row(Column.names(columns).toArray());
  }

  @Override
  public void row(Object[] cells) throws IOException {
    line.setLength(0);
    for (int i = 0; i < cells.length; i++) {
      String text = Cells.text(cells[i]);
      if (isPlain(text)) {
        line.append(i == 0 ? "" : separator).append(text);
      } else {
        format.print(cells[i] instanceof String ? guarded(text) : text, line, i == 0);
      }
    }
    out.append(line.append('\n'));
  }

  /** Most cells are words, racks and numbers, which need neither quotes nor a guard. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isLetterOrDigit(text.charAt(i)) && text.charAt(i) != '?') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Keeps a spreadsheet from running text as a formula. Import removes the apostrophe again. */
  private static String guarded(String text) {
    String start = text.stripLeading();
    return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
  }
}
