package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** One word a line: the column called word, or else the first. */
final class WordsWriter implements RowWriter {
  private final Writer out;
  private final int column;

  WordsWriter(List<Column> columns, Writer out) {
    this.out = out;
    this.column = Math.max(0, Column.names(columns).indexOf("word"));
  }

  @Override
  public void row(Object[] cells) throws IOException {
    out.write(Cells.oneLine(cells[column]));
    out.write('\n');
  }
}
