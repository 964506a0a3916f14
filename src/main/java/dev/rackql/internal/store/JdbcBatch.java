package dev.rackql.internal.store;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.store.usersql.Parameters;
import java.sql.PreparedStatement;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;

/** Runs one statement for many rows. It uses JDBC, as jOOQ would pass each timestamp as text. */
public final class JdbcBatch {
  private JdbcBatch() {}

  public static void insert(
      DSLContext sql, Table<?> table, List<Field<?>> fields, Stream<? extends List<?>> rows) {
    run(sql, "insert into " + into(sql, table, fields) + " values (" + marks(fields) + ")", rows);
  }

  /** Inserts each row unless the table already has its key. */
  public static void insertMissing(
      DSLContext sql,
      Table<?> table,
      List<Field<?>> fields,
      List<Field<?>> key,
      Stream<? extends List<?>> rows) {
    String statement =
        "insert into %s select %s where not exists (select 1 from %s%s)"
            .formatted(into(sql, table, fields), marks(fields), sql.render(table), where(key));
    run(sql, statement, rows.map(row -> withKey(row, fields, key)));
  }

  private static List<?> withKey(List<?> row, List<Field<?>> fields, List<Field<?>> key) {
    return Stream.concat(row.stream(), key.stream().map(fields::indexOf).map(row::get)).toList();
  }

  /** Each row holds the values to set, followed by the values of its key. */
  public static void update(
      DSLContext sql,
      Table<?> table,
      List<Field<?>> set,
      List<Field<?>> key,
      Stream<? extends List<?>> rows) {
    run(sql, "update " + sql.render(table) + " set " + names(set, " = ?", ", ") + where(key), rows);
  }

  public static void delete(
      DSLContext sql, Table<?> table, List<Field<?>> key, Stream<? extends List<?>> rows) {
    run(sql, "delete from " + sql.render(table) + where(key), rows);
  }

  private static String into(DSLContext sql, Table<?> table, List<Field<?>> fields) {
    return sql.render(table) + " (" + names(fields, "", ", ") + ")";
  }

  private static String where(List<Field<?>> key) {
    return " where " + names(key, " = ?", " and ");
  }

  private static String names(List<Field<?>> fields, String after, String between) {
    return fields.stream().map(field -> field.getName() + after).collect(joining(between));
  }

  private static String marks(List<Field<?>> fields) {
    return String.join(", ", Collections.nCopies(fields.size(), "?"));
  }

  private static void run(DSLContext sql, String statement, Stream<? extends List<?>> rows) {
    sql.connection(
        connection -> {
          try (PreparedStatement each = connection.prepareStatement(statement)) {
            for (Iterator<? extends List<?>> left = rows.iterator(); left.hasNext(); ) {
              Parameters.fill(each, left.next());
              each.executeUpdate();
            }
          }
        });
  }
}
