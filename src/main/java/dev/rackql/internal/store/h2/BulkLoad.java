package dev.rackql.internal.store.h2;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.h2.engine.SessionLocal;
import org.h2.mvstore.db.MVPrimaryIndex;
import org.h2.mvstore.db.MVSecondaryIndex;
import org.h2.result.Row;
import org.h2.result.SearchRow;
import org.h2.result.SortOrder;
import org.h2.table.Column;
import org.h2.table.IndexColumn;
import org.h2.table.Table;
import org.h2.value.Value;
import org.h2.value.ValueInteger;
import org.h2.value.ValueNull;
import org.h2.value.ValueToObjectConverter;
import org.h2.value.ValueVarcharIgnoreCase;
import org.h2.value.VersionedValue;
import org.jspecify.annotations.Nullable;

/**
 * Fills an empty table by writing to H2's B-trees, each in its own order.
 *
 * <p>That is much faster than INSERT and CREATE INDEX, which log every row for a rollback and read
 * the table twice for each index. A write works on a copy of the file, which is thrown away if it
 * fails, so it needs no rollback.
 */
public final class BulkLoad {
  private final SessionLocal session;
  private final Table table;
  private final TableRows rows;
  private final Map<String, IntFunction<@Nullable Object>> values = new HashMap<>();

  public BulkLoad(Connection connection, String schema, String name, TableRows rows)
      throws SQLException {
    this.session = H2.session(connection);
    this.table = session.getDatabase().getSchema(schema).getTableOrView(session, name);
    this.rows = rows;

    rows.columns().forEach((field, value) -> values.put(field.getName(), value));
  }

  /** Fills the table, and reports the rows written now and then, and the start of indexing. */
  public void run(IntConsumer written, Runnable indexing) {
    // Each tree is filled by one core. The widest go first, so that both cores finish together.
    Queue<MVSecondaryIndex> indexes =
        table.getIndexes().stream()
            .filter(MVSecondaryIndex.class::isInstance)
            .map(MVSecondaryIndex.class::cast)
            .sorted(Comparator.comparingInt(index -> -index.getColumns().length))
            .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
    CompletableFuture<?> indexed = CompletableFuture.runAsync(() -> fillAll(indexes));
    try {
      fillTable(written);
      indexing.run();
      fillAll(indexes);
    } finally {
      // If this thread has failed or been cancelled, the other need not start another index.
      indexes.clear();
      indexed.join();
    }
  }

  private void fillAll(Queue<MVSecondaryIndex> indexes) {
    for (var index = indexes.poll(); index != null; index = indexes.poll()) {
      fill(index);
    }
  }

  private void fillTable(IntConsumer written) {
    var tree = ((MVPrimaryIndex) table.getScanIndex(session)).getMVMap();
    List<IntFunction<Value>> cells = Arrays.stream(table.getColumns()).map(this::cells).toList();
    int done = 0;
    for (int number : rows.inOrderOf("ID").orElseThrow()) {
      Value[] data = new Value[cells.size()];
      Arrays.setAll(data, i -> cells.get(i).apply(number));
      Row row = table.createRow(data, SearchRow.MEMORY_CALCULATE);
      row.setKey(rows.id(number));
      tree.put(row.getKey(), committed(row));
      if (++done % 1000 == 0) {
        written.accept(done);
      }
    }
  }

  /** H2 stores a committed row as itself, whatever the tree's declared type. */
  @SuppressWarnings("unchecked")
  static VersionedValue<SearchRow> committed(VersionedValue<?> row) {
    return (VersionedValue<SearchRow>) row;
  }

  private void fill(MVSecondaryIndex index) {
    Column[] columns = index.getColumns();
    List<IntFunction<Value>> cells = Arrays.stream(columns).map(this::cells).toList();
    var tree = index.getMVMap();
    for (int number : order(index.getIndexColumns())) {
      SearchRow entry = index.getRowFactory().createRow();
      entry.setKey(rows.id(number));
      for (int i = 0; i < columns.length; i++) {
        entry.setValue(columns[i].getColumnId(), cells.get(i).apply(number));
      }
      tree.put(entry, ValueNull.INSTANCE);
    }
  }

  /** The rows in about the index's order: by its leading integer columns, and then by word. */
  private int[] order(IndexColumn[] columns) {
    Optional<int[]> known = rows.inOrderOf(columns[0].column.getName());
    if (known.isPresent()) {
      return known.get();
    }
    return IndexOrder.of(
        rows.size(),
        Arrays.stream(columns)
            .takeWhile(each -> each.column.getType().getValueType() == Value.INTEGER)
            .map(this::sortKey)
            .toList());
  }

  private IntUnaryOperator sortKey(IndexColumn column) {
    IntFunction<Value> cells = cells(column.column);
    int sign = (column.sortType & SortOrder.DESCENDING) == 0 ? 1 : -1;
    return number -> sign * cells.apply(number).getInt();
  }

  private IntFunction<Value> cells(Column column) {
    IntFunction<@Nullable Object> value =
        requireNonNull(values.get(column.getName()), column.getName());
    boolean ignoresCase = column.getType().getValueType() == Value.VARCHAR_IGNORECASE;
    return number -> {
      Object cell = value.apply(number);
      if (cell instanceof Integer whole) {
        return ValueInteger.get(whole);
      }
      if (cell instanceof String text && ignoresCase) {
        return ValueVarcharIgnoreCase.get(text);
      }
      return ValueToObjectConverter.objectToValue(session, cell, Value.UNKNOWN);
    };
  }
}
