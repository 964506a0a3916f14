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
    run(
        sql,
        "insert into %s (%s) values (%s)"
            .formatted(sql.render(table), names(fields, "", ", "), marks(fields)),
        rows);
  }

  /** Inserts or replaces each row. The first field is the key. */
  public static void merge(
      DSLContext sql, Table<?> table, List<Field<?>> fields, Stream<? extends List<?>> rows) {
    run(
        sql,
        "merge into %s (%s) key (%s) values (%s)"
            .formatted(
                sql.render(table), names(fields, "", ", "), fields.get(0).getName(), marks(fields)),
        rows);
  }

  /** Inserts each row unless the table already has its key. */
  public static void insertMissing(
      DSLContext sql,
      Table<?> table,
      List<Field<?>> fields,
      List<Field<?>> key,
      Stream<? extends List<?>> rows) {
    run(
        sql,
        "insert into %1$s (%2$s) select %3$s where not exists (select 1 from %1$s where %4$s)"
            .formatted(
                sql.render(table),
                names(fields, "", ", "),
                marks(fields),
                names(key, " = ?", " and ")),
        rows.map(
            row ->
                Stream.concat(
                        row.stream(), key.stream().map(field -> row.get(fields.indexOf(field))))
                    .toList()));
  }

  /** Each row holds the values to set, followed by the values of its key. */
  public static void update(
      DSLContext sql,
      Table<?> table,
      List<Field<?>> set,
      List<Field<?>> key,
      Stream<? extends List<?>> rows) {
    run(
        sql,
        "update %s set %s where %s"
            .formatted(sql.render(table), names(set, " = ?", ", "), names(key, " = ?", " and ")),
        rows);
  }

  public static void delete(
      DSLContext sql, Table<?> table, List<Field<?>> key, Stream<? extends List<?>> rows) {
    run(
        sql,
        "delete from %s where %s".formatted(sql.render(table), names(key, " = ?", " and ")),
        rows);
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
