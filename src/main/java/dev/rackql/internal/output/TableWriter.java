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

  /** Each write takes a lock, so lines go in chunks of about so many characters. */
  private static final int CHUNK = 1 << 13;

  private final List<Column> columns;
  private final Writer out;
  private final boolean colour;
  private final int[] widths;
  private final List<String[]> held = new ArrayList<>();
  private final StringBuilder lines = new StringBuilder();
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
      addLine(columns.stream().map(column -> Cells.oneLine(column.name())).toArray(String[]::new));
      out.write((colour ? Ansi.bold(lines.toString()) : lines) + "\n");
      lines.setLength(0);
    }
    for (String[] row : held) {
      addLine(row);
      lines.append('\n');
      if (lines.length() > CHUNK) {
        writeLines();
      }
    }
    held.clear();
    writeLines();
  }

  private void writeLines() throws IOException {
    out.append(lines);
    lines.setLength(0);
  }

  private void addLine(String[] texts) {
    int spaces = 0;
    for (int i = 0; i < texts.length; i++) {
      int padding = Math.max(0, widths[i] - texts[i].length());
      boolean right = columns.get(i).isNumeric();
      spaces += right ? padding : 0;
      if (!texts[i].isEmpty()) {
        for (; spaces > 0; spaces--) {
          lines.append(' ');
        }
        lines.append(texts[i]);
      }
      spaces += 2 + (right ? 0 : padding);
    }
  }
}
