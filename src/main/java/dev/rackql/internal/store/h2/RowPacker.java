package dev.rackql.internal.store.h2;

import dev.rackql.internal.FailureException;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import org.h2.engine.SessionLocal;
import org.h2.index.Index;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.WriteBuffer;
import org.h2.mvstore.db.MVPrimaryIndex;
import org.h2.mvstore.db.MVSecondaryIndex;
import org.h2.mvstore.db.RowDataType;
import org.h2.mvstore.db.ValueDataType;
import org.h2.mvstore.tx.VersionedValueType;
import org.h2.mvstore.type.BasicDataType;
import org.h2.result.SearchRow;
import org.h2.value.Value;
import org.h2.value.ValueVarcharIgnoreCase;

/**
 * Makes H2 read a large table's rows as {@link PackedRow}s. H2's own have an object for each cell,
 * and the bundled words with their indexes would not fit in the cache, and the collector would
 * stall on them.
 */
public final class RowPacker extends BasicDataType<SearchRow> {
  private static final int LAST_PLACE = 255 - PackedRow.SMALL;

  /** H2 stores each integer from 0 to 15 as one byte, from this one up. */
  private static final int STORED_ZERO = 32;

  private final RowDataType usual;
  private final ValueDataType values;
  private final int cells;
  private final int[] cellOfColumn;

  private RowPacker(RowDataType usual) {
    this.usual = usual;
    this.values = PlanTree.get(usual, "valueDataType", ValueDataType.class);
    int[] indexed = usual.getIndexes();
    cells = indexed == null ? usual.getColumnCount() : indexed.length;
    cellOfColumn = new int[usual.getColumnCount()];
    Arrays.fill(cellOfColumn, -1);
    for (int cell = 0; cell < cells; cell++) {
      cellOfColumn[indexed == null ? cell : indexed[cell]] = cell;
    }
  }

  /** Packs the table's rows from now on. The database must be read-only. */
  public static void install(Connection connection, String schema, String name) {
    SessionLocal session;
    try {
      session = H2.session(connection);
    } catch (SQLException e) {
      throw FailureException.of("Cannot read the database", e);
    }
    var table = session.getDatabase().getSchema(schema).getTableOrView(session, name);
    for (Index index : table.getIndexes()) {
      if (index instanceof MVPrimaryIndex rows) {
        MVMap<?, ?> map = rows.getMVMap();
        var packer =
            new RowPacker(PlanTree.get(map.getValueType(), "valueType", RowDataType.class));
        PlanTree.set(map, "valueType", new VersionedValueType<>(packer));
      } else if (index instanceof MVSecondaryIndex entries) {
        MVMap<?, ?> map = entries.getMVMap();
        PlanTree.set(map, "keyType", new RowPacker((RowDataType) map.getKeyType()));
      }
    }
  }

  /** A row that is too long to pack, as with a long definition, is read in the usual way. */
  @Override
  public SearchRow read(ByteBuffer page) {
    int start = page.position();
    long key = usual.isStoreKeys() ? DataUtils.readVarLong(page) : 0;
    byte[] packed = new byte[cells + LAST_PLACE];
    int end = cells;
    for (int cell = 0; cell < cells; cell++) {
      int from = page.position();
      int small = page.get() - STORED_ZERO;
      if (small >= 0 && small < PackedRow.SMALL) {
        packed[cell] = (byte) small;
        continue;
      }
      Value value = decode(page.position(from));
      int length = page.position() - from;
      if (end + length > packed.length) {
        return usual.read(page.position(start));
      }
      packed[cell] = (byte) (PackedRow.SMALL + end - cells);
      page.get(from, packed, end, length);
      if (value instanceof ValueVarcharIgnoreCase && value.getString().length() == length - 2) {
        packed[end] = PackedRow.PLAIN_WORD;
      }
      end += length;
    }
    return new PackedRow(this, key, Arrays.copyOf(packed, end));
  }

  Value decode(ByteBuffer cell) {
    return values.read(cell);
  }

  int cells() {
    return cells;
  }

  int columns() {
    return cellOfColumn.length;
  }

  int cellOf(int column) {
    return cellOfColumn[column];
  }

  @Override
  public int compare(SearchRow one, SearchRow other) {
    return usual.compare(one, other);
  }

  @Override
  public int binarySearch(SearchRow key, Object storage, int size, int guess) {
    return usual.binarySearch(key, storage, size, guess);
  }

  @Override
  public int getMemory(SearchRow row) {
    return row.getMemory();
  }

  @Override
  public SearchRow[] createStorage(int size) {
    return usual.createStorage(size);
  }

  @Override
  public void write(WriteBuffer buffer, SearchRow row) {
    throw new UnsupportedOperationException("A snapshot is read-only");
  }
}
