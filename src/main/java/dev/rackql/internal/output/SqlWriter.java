package dev.rackql.internal.output;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script that makes and fills a table, in SQL that SQLite and PostgreSQL both take. */
final class SqlWriter implements RowWriter {
  private static final int ROWS_AN_INSERT = 500;

  private final Writer out;
  private final String table;
  private long rows;

  SqlWriter(List<Column> columns, Writer out) throws IOException {
    this.out = out;
    this.table = tableOf(columns);
    out.write(
        "begin;\ncreate table "
            + table
            + columns.stream()
                .map(SqlWriter::declare)
                .collect(joining(",\n  ", " (\n  ", "\n);\n")));
  }

  static String tableOf(List<Column> columns) {
    return Column.names(columns).contains("word") ? "words" : "results";
  }

  static String quotedName(Column column) {
    return '"' + column.name().replace("\"", "\"\"") + '"';
  }

  private static String declare(Column column) {
    return quotedName(column)
        + " "
        + switch (column.kind()) {
          case TEXT -> "text";
          case INTEGER -> "bigint";
          case DECIMAL -> "numeric";
          case BOOLEAN -> "boolean";
        };
  }

  @Override
  public void row(Object[] cells) throws IOException {
    String insert = (rows == 0 ? "" : ";\n") + "insert into " + table + " values\n";
    out.write(rows++ % ROWS_AN_INSERT == 0 ? insert : ",\n");
    out.write(Arrays.stream(cells).map(SqlWriter::literal).collect(joining(", ", "(", ")")));
  }

  private static String literal(@Nullable Object cell) {
    if (cell == null) {
      return "null";
    }
    boolean bare =
        cell instanceof Boolean || (cell instanceof Number number && Cells.isFinite(number));
    return bare
        ? Cells.text(cell)
        : "'" + Cells.text(cell).replace("'", "''").replace("\0", "") + "'";
  }

  @Override
  public void finish() throws IOException {
    out.write((rows == 0 ? "" : ";\n") + "commit;\n");
  }
}
