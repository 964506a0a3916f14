package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * Aligned columns for a person to read. The first rows set the widths, so that the rest can stream.
 */
final class TableWriter implements RowWriter {
  private static final int LOOKAHEAD = 5000;

  /** One long cell should not push every other row's columns off the screen. */
  private static final int WIDEST = 60;

  private final List<Column> columns;
  private final Writer out;
  private final boolean colour;
  private final int[] widths;
  private final List<String[]> held = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private boolean started;

  TableWriter(List<Column> columns, Writer out, boolean colour) {
    this.columns = columns;
    this.out = out;
    this.colour = colour;
    this.widths = columns.stream().mapToInt(column -> column.name().length()).toArray();
  }

  @Override
  public void row(Object[] cells) throws IOException {
    String[] texts = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      texts[i] = Cells.oneLine(cells[i]);
      widths[i] = Math.max(widths[i], Math.min(WIDEST, texts[i].length()));
    }
    held.add(texts);
    if (held.size() == LOOKAHEAD) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    if (!started) {
      started = true;
      String header =
          line(columns.stream().map(column -> Cells.oneLine(column.name())).toArray(String[]::new));
      out.write((colour ? Ansi.bold(header) : header) + "\n");
    }
    for (String[] row : held) {
      out.write(line(row));
      out.write('\n');
    }
    held.clear();
  }

  private String line(String[] texts) {
    line.setLength(0);
    int spaces = 0;
    for (int i = 0; i < texts.length; i++) {
      int padding = Math.max(0, widths[i] - texts[i].length());
      boolean right = columns.get(i).isNumeric();
      spaces += right ? padding : 0;
      if (!texts[i].isEmpty()) {
        for (; spaces > 0; spaces--) {
          line.append(' ');
        }
        line.append(texts[i]);
      }
      spaces += 2 + (right ? 0 : padding);
    }
    return line.toString();
  }
}
