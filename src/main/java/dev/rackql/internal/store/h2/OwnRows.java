package dev.rackql.internal.store.h2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Predicate;
import org.h2.engine.SessionLocal;
import org.h2.index.Cursor;
import org.h2.result.Row;
import org.h2.table.Column;
import org.h2.table.Table;
import org.h2.util.HasSQL;
import org.h2.value.Value;

/** The rows of a user's own table, as H2 holds them, so that values of any type come through. */
record OwnRows(SessionLocal session, Table table) {
  private static final int ROWS_A_COMMIT = 5000;

  private Cursor scan() {
    return table.getScanIndex(session).find(session, null, null, false);
  }

  long count() {
    return table.getRowCount(session);
  }

  /** A hash of the rows, which does not depend on their order. */
  long digest() {
    long sum = 0;
    for (Cursor rows = scan(); rows.next(); ) {
      sum += digest(rows.get());
    }
    return sum;
  }

  private static long digest(Row row) {
    var text = new StringBuilder();
    for (Value value : row.getValueList()) {
      value.getSQL(text, HasSQL.DEFAULT_SQL_FLAGS).append(',');
    }
    return UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8)).getLeastSignificantBits();
  }

  /** A filter for the rows that this table lacks. Each row here cancels just one equal row. */
  Predicate<Row> lacks() {
    Map<Long, Integer> counts = new HashMap<>();
    for (Cursor rows = scan(); rows.next(); ) {
      counts.merge(digest(rows.get()), 1, Integer::sum);
    }
    return row -> counts.merge(digest(row), -1, Integer::sum) < 0;
  }

  /** Finds the column in another version of the table, by name or else by its position. */
  private Optional<Column> counterpart(Column column, Table other) {
    if (other.doesColumnExist(column.getName())) {
      return Optional.of(other.getColumn(column.getName()));
    }
    return Optional.of(other.getColumns())
        .filter(columns -> columns.length == table.getColumns().length)
        .map(columns -> columns[column.getColumnId()])
        .filter(renamed -> !table.doesColumnExist(renamed.getName()));
  }

  /** Copies rows into another version of the table. Returns whether every row and column fitted. */
  boolean copy(Predicate<Row> which, Table target, Connection writer) throws SQLException {
    List<Column> columns = new ArrayList<>();
    var names = new StringJoiner(", ");
    boolean allFit = true;
    for (Column column : table.getColumns()) {
      Optional<Column> there = counterpart(column, target);
      allFit &= there.isPresent();
      if (there.isPresent() && !there.get().isGenerated()) {
        columns.add(column);
        names.add(OwnSchema.name(there.get()));
      }
    }
    String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
    String insert =
        "insert into %s (%s) overriding system value values (%s)"
            .formatted(OwnSchema.name(target), names, marks);
    long added = 0;

    writer.setAutoCommit(false);
    try (PreparedStatement each = writer.prepareStatement(insert)) {
      for (Cursor rows = scan(); rows.next(); ) {
        if (!which.test(rows.get())) {
          continue;
        }
        if (!insert(rows.get(), columns, each)) {
          allFit = false;
        } else if (++added % ROWS_A_COMMIT == 0) {
          writer.commit();
        }
      }
    }
    writer.setAutoCommit(true);
    return allFit;
  }

  private static boolean insert(Row row, List<Column> columns, PreparedStatement insert)
      throws SQLException {
    for (int i = 0; i < columns.size(); i++) {
      Value value = row.getValue(columns.get(i).getColumnId());
      // A large object is a reference into its own file.
      insert.setObject(
          i + 1,
          switch (value.getValueType()) {
            case Value.CLOB -> value.getString();
            case Value.BLOB -> value.getBytes();
            default -> value;
          });
    }
    try {
      return insert.executeUpdate() > 0;
    } catch (SQLIntegrityConstraintViolationException | SQLDataException doesNotFit) {
      return false;
    }
  }
}
