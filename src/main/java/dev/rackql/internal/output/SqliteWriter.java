package dev.rackql.internal.output;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.disk.NativeCode;
import dev.rackql.internal.rows.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;

/**
 * Writes a SQLite database with one table. A column's type is not known until the last row, so the
 * rows wait in a temporary database, which SQLite deletes by itself.
 */
final class SqliteWriter implements RowWriter {
  private static final int ROWS_A_BATCH = 1000;

  /** SQLite's column types. Each can hold the values of those before it. */
  private enum Type {
    /** The type of a column of decimals, until its first value comes. */
    UNKNOWN,
    INTEGER,
    REAL,
    /** Also for whole numbers past 64 bits, so that they stay exact. */
    TEXT
  }

  private final List<Column> columns;
  private final OutputStream out;
  private final Type[] types;
  private final Connection sqlite;
  private final PreparedStatement insert;
  private long rows;

  SqliteWriter(List<Column> columns, OutputStream out) {
    this.columns = columns;
    this.out = out;
    types =
        columns.stream()
            .map(
                column ->
                    switch (column.kind()) {
                      case TEXT -> Type.TEXT;
                      case INTEGER, BOOLEAN -> Type.INTEGER;
                      case DECIMAL -> Type.UNKNOWN;
                    })
            .toArray(Type[]::new);
    NativeCode.SQLITE.prepare();
    try {
      // Not through DriverManager, so that only this format loads the driver.
      sqlite = JDBC.createConnection(JDBC.PREFIX, noGeneratedKeys());
      run("attach '' as waiting");
      run("create table waiting.rows " + definition(false));
      sqlite.setAutoCommit(false);
      insert =
          sqlite.prepareStatement(
              "insert into waiting.rows values (%s)"
                  .formatted(String.join(", ", Collections.nCopies(types.length, "?"))));
    } catch (SQLException e) {
      throw FailureException.of("Cannot start SQLite", e);
    }
  }

  private static Properties noGeneratedKeys() {
    var settings = new Properties();
    settings.setProperty("jdbc.get_generated_keys", "false");
    return settings;
  }

  private void run(String sql) throws SQLException {
    try (Statement statement = sqlite.createStatement()) {
      statement.execute(sql);
    }
  }

  private String definition(boolean typed) {
    return IntStream.range(0, types.length)
        .mapToObj(i -> SqlWriter.quotedName(columns.get(i)) + (typed ? " " + declared(i) : ""))
        .collect(joining(", ", "(", ")"));
  }

  private Type declared(int column) {
    return types[column] == Type.UNKNOWN ? Type.REAL : types[column];
  }

  @Override
  public void row(Object[] cells) throws IOException {
    try {
      for (int i = 0; i < cells.length; i++) {
        insert.setObject(i + 1, stored(i, cells[i]));
      }
      insert.addBatch();
      if (++rows % ROWS_A_BATCH == 0) {
        insert.executeBatch();
      }
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private @Nullable Object stored(int column, @Nullable Object cell) {
    if (cell instanceof BigDecimal number && number.scale() <= 0) {
      boolean fits = number.abs().compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) <= 0;
      widen(column, fits ? Type.INTEGER : Type.TEXT);
      return fits ? (Object) number.longValue() : Cells.text(number);
    }
    if (cell instanceof BigDecimal || cell instanceof Double || cell instanceof Float) {
      widen(column, Type.REAL);
      double real = Double.parseDouble(cell.toString());
      // SQLite would store NaN as NULL.
      return Double.isNaN(real) ? "NaN" : (Object) real;
    }
    return cell;
  }

  private void widen(int column, Type least) {
    types[column] = types[column].compareTo(least) < 0 ? least : types[column];
  }

  @Override
  public void finish() throws IOException {
    Path file = Files.createTempFile("rackql-", ".sqlite");
    try (PreparedStatement attach = sqlite.prepareStatement("attach ? as result")) {
      insert.executeBatch();
      sqlite.setAutoCommit(true);
      attach.setString(1, file.toString());
      attach.execute();
      String table = "result." + SqlWriter.tableOf(columns);
      run("pragma result.journal_mode = off");
      run("pragma result.synchronous = off");
      run("create table " + table + " " + definition(true));
      run("insert into " + table + " select * from waiting.rows");
      run("detach result");
      Files.copy(file, out);
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      file.toFile().delete();
    }
  }

  @Override
  public void close() {
    try {
      sqlite.close();
    } catch (SQLException e) {
      throw FailureException.of("Cannot close SQLite", e);
    }
  }
}
