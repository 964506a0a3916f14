package dev.rackql.internal.rows;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** JDBC results as rows. */
public final class ResultSets {
  private ResultSets() {}

  /** Names the columns in lower case. A repeated name gets a number, as JSON needs. */
  public static List<Column> columns(ResultSetMetaData meta) throws SQLException {
    List<Column> columns = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int i = 1; i <= meta.getColumnCount(); i++) {
      String label = meta.getColumnLabel(i).toLowerCase(Locale.ROOT);
      String name = label;
      for (int n = 2; !taken.add(name); n++) {
        name = label + "_" + n;
      }
      columns.add(
          new Column(
              name,
              switch (meta.getColumnType(i)) {
                case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT ->
                    Column.Kind.INTEGER;
                case Types.NUMERIC, Types.DECIMAL, Types.REAL, Types.FLOAT, Types.DOUBLE ->
                    Column.Kind.DECIMAL;
                case Types.BOOLEAN -> Column.Kind.BOOLEAN;
                default -> Column.Kind.TEXT;
              }));
    }
    return columns;
  }

  /** Times in our tables are written as ISO 8601. Others keep H2's form, for users' scripts. */
  private static boolean isOurs(ResultSetMetaData meta, int column) throws SQLException {
    return meta.getSchemaName(column).equals("PUBLIC");
  }

  public static Object[] cells(ResultSet row, List<Column> columns) throws SQLException {
    Object[] cells = new Object[columns.size()];
    for (int i = 0; i < cells.length; i++) {
      Object cell = row.getObject(i + 1);
      if (cell instanceof byte[] bytes
          && !row.getMetaData().getColumnTypeName(i + 1).equals("JSON")) {
        cells[i] = HexFormat.of().formatHex(bytes);
      } else if (cell instanceof OffsetDateTime time && isOurs(row.getMetaData(), i + 1)) {
        cells[i] = DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
      } else {
        boolean asItIs = cell instanceof String || columns.get(i).kind() != Column.Kind.TEXT;
        cells[i] = asItIs ? cell : row.getString(i + 1);
      }
    }
    return cells;
  }
}
