package dev.rackql.internal.store;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.FailureException;
import dev.rackql.internal.store.h2.OwnTablesMerge;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/**
 * The database that a merge takes from.
 *
 * <p>An undo is a merge too. It goes back to the state before a change, and takes from the present
 * one only what has been recorded since the change.
 *
 * @param since for an undo, the state just after the change; null to take everything
 */
public record MergeSource(Snapshot theirs, @Nullable Snapshot since) {
  /**
   * Merges a small table that has a primary key, and returns whether that changed anything. It adds
   * the rows whose keys we lack. For an undo, it repeats the changes made since.
   */
  public boolean mergeRows(Table<?> table, Condition which, DSLContext ours) {
    List<Field<?>> key = List.copyOf(requireNonNull(table.getPrimaryKey()).getFields());
    Map<List<?>, List<?>> wanted = rows(table, key, which, theirs.publicSql());
    Set<List<?>> gone = new HashSet<>();
    if (since != null) {
      rows(table, key, which, since.publicSql())
          .forEach(
              (name, row) -> {
                if (!wanted.remove(name, row)) {
                  gone.add(name);
                }
              });
    }

    int before = ours.fetchCount(table);
    JdbcBatch.delete(ours, table, key, gone.stream());
    JdbcBatch.insertMissing(ours, table, List.of(table.fields()), key, wanted.values().stream());
    return !gone.isEmpty() || ours.fetchCount(table) != before;
  }

  /** Copies the user's own tables and views. */
  public OwnTablesMerge.Report mergeOwnTables(WriteTransaction tx) {
    try (Connection writer = tx.connectAsWriter()) {
      return OwnTablesMerge.run(
          Lexicon.USER_SCHEMA, writer, theirs.admin(), since == null ? null : since.admin());
    } catch (SQLException e) {
      throw FailureException.of("Cannot copy your own tables", e);
    }
  }

  private static Map<List<?>, List<?>> rows(
      Table<?> table, List<Field<?>> key, Condition which, DSLContext sql) {
    Map<List<?>, List<?>> rows = new LinkedHashMap<>();
    for (var row : sql.select(table.fields()).from(table).where(which)) {
      rows.put(key.stream().map(row::get).toList(), row.intoList());
    }
    return rows;
  }
}
