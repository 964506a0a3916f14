package dev.rackql.internal.store.h2;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.h2.engine.SessionLocal;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.db.MVPrimaryIndex;
import org.h2.mvstore.db.MVSecondaryIndex;
import org.h2.mvstore.db.MVTable;
import org.h2.result.Row;
import org.h2.result.SearchRow;
import org.h2.table.Column;
import org.h2.value.Value;
import org.h2.value.ValueNull;
import org.h2.value.ValueToObjectConverter;
import org.h2.value.VersionedValue;
import org.jspecify.annotations.Nullable;

/**
 * Changes many rows of a shared table by writing to H2's B-trees, as a {@link BulkLoad} does. SQL
 * would change every tree for one row before the next row, and so write the same pages again and
 * again. The table's key is its column ID, and it has no other constraint than NOT NULL.
 */
public final class BulkEdit {
  /** How many rows are held in memory at a time. */
  private static final int CHUNK = 10_000;

  final SessionLocal session;
  final MVTable table;
  final MVMap<Long, VersionedValue<SearchRow>> rows;
  final List<MVSecondaryIndex> indexes;

  public BulkEdit(Connection connection, String name) throws SQLException {
    session = H2.session(connection);
    table = (MVTable) session.getDatabase().getMainSchema().getTableOrView(session, name);
    rows = ((MVPrimaryIndex) table.getScanIndex(session)).getMVMap();
    indexes =
        table.getIndexes().stream()
            .filter(MVSecondaryIndex.class::isInstance)
            .map(MVSecondaryIndex.class::cast)
            .toList();
  }

  /** Inserts or replaces each row, which has all the columns. It is quickest in order of id. */
  public void save(List<String> columns, Stream<? extends List<?>> cells) {
    Column[] order = columns(columns);
    apply(cells.map(each -> row(order, each)).map(row -> new Edit(row.getKey(), row)));
  }

  public void delete(Stream<Long> ids) {
    apply(ids.map(id -> new Edit(id, null)));
  }

  /** What the row with an id is to be, or null for none. */
  private record Edit(long id, @Nullable SearchRow row) {}

  Column[] columns(List<String> names) {
    return names.stream().map(table::getColumn).toArray(Column[]::new);
  }

  private Value value(@Nullable Object cell) {
    return ValueToObjectConverter.objectToValue(session, cell, Value.UNKNOWN);
  }

  private Row row(Column[] order, List<?> cells) {
    Row row = table.getTemplateRow();
    for (int i = 0; i < order.length; i++) {
      row.setValue(order[i].getColumnId(), value(cells.get(i)));
    }
    table.convertInsertRow(session, row, null);
    row.setKey(row.getValue(table.getMainIndexColumn()).getLong());
    return row;
  }

  private void apply(Stream<Edit> edits) {
    Map<Long, Edit> chunk = new TreeMap<>();
    for (Iterator<Edit> left = edits.iterator(); left.hasNext(); ) {
      Edit edit = left.next();
      chunk.put(edit.id, edit);
      if (chunk.size() == CHUNK || !left.hasNext()) {
        List<Edit> after = List.copyOf(chunk.values());
        List<Edit> before = after.stream().map(this::exchange).toList();
        indexes.parallelStream().forEach(index -> follow(index, before, after));
        chunk.clear();
      }
    }
    markChanged();
  }

  /** Makes the edit in the table itself, and returns the one that would undo it. */
  private Edit exchange(Edit edit) {
    var was =
        edit.row == null ? rows.remove(edit.id) : rows.put(edit.id, BulkLoad.committed(edit.row));
    return new Edit(edit.id, was == null ? null : was.getCurrentValue());
  }

  private static void follow(MVSecondaryIndex index, List<Edit> before, List<Edit> after) {
    List<SearchRow> gone = new ArrayList<>();
    List<SearchRow> added = new ArrayList<>();
    for (int i = 0; i < after.size(); i++) {
      SearchRow was = before.get(i).row;
      SearchRow now = after.get(i).row;
      if (was == null || now == null || !agree(was, now, index.getColumns())) {
        long id = after.get(i).id;
        Stream.ofNullable(was).forEach(row -> gone.add(entry(index, row, id)));
        Stream.ofNullable(now).forEach(row -> added.add(entry(index, row, id)));
      }
    }
    var tree = index.getMVMap();
    gone.stream().sorted(tree.getKeyType()).forEach(tree::remove);
    added.stream().sorted(tree.getKeyType()).forEach(entry -> tree.put(entry, ValueNull.INSTANCE));
  }

  /** Unlike H2's own comparison, this sees a change in the case of letters. */
  static boolean agree(SearchRow one, SearchRow other, Column[] columns) {
    for (Column column : columns) {
      Value first = one.getValue(column.getColumnId());
      Value second = other.getValue(column.getColumnId());
      if (!first.equals(second)
          || (first.getValueType() == Value.VARCHAR_IGNORECASE
              && !first.getString().equals(second.getString()))) {
        return false;
      }
    }
    return true;
  }

  static SearchRow entry(MVSecondaryIndex index, SearchRow row, long id) {
    SearchRow entry = index.getRowFactory().createRow();
    entry.copyFrom(row);
    entry.setKey(id);
    return entry;
  }

  /** H2 would otherwise answer a query that it has run before with the same rows. */
  void markChanged() {
    table.setModificationDataId(session.getDatabase().getNextModificationDataId());
  }
}
