package dev.rackql.internal.output;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** A Markdown table, in which no cell's text is taken for markup. */
final class MarkdownWriter implements RowWriter {
  /** An underscore within a word is no emphasis. */
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*\\[\\]|~]|\\b_|_\\b");

  private final Writer out;

  MarkdownWriter(List<Column> columns, Writer out) throws IOException {
    this.out = out;
    row(Column.names(columns).toArray());
    out.write(
        columns.stream()
            .map(column -> column.isNumeric() ? "---:" : "---")
            .collect(joining(" | ", "| ", " |\n")));
  }

  @Override
  public void row(Object[] cells) throws IOException {
    for (Object cell : cells) {
      String text = Cells.escapeTags(cell);
      out.write("| " + MARKUP.matcher(text).replaceAll("\\\\$0") + " ");
    }
    out.write("|\n");
  }
}
