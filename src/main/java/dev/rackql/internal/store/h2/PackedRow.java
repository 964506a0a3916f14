package dev.rackql.internal.store.h2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.h2.result.Row;
import org.h2.result.SearchRow;
import org.h2.value.Value;
import org.h2.value.ValueBigint;
import org.h2.value.ValueInteger;
import org.h2.value.ValueVarcharIgnoreCase;
import org.jspecify.annotations.Nullable;

/**
 * A row, or an entry of an index, in one array. The array starts with a byte for each cell, which
 * is either a small number such as a letter count, or else tells where the cell lies in the rest.
 * There it is as H2 stores it, and is decoded each time that it is read.
 */
final class PackedRow extends Row {
  /** A cell's byte is its value if it is below this, and otherwise its place plus this. */
  static final int SMALL = 16;

  /** Stands in for H2's code of a type, before a length and a word that has a byte a letter. */
  static final byte PLAIN_WORD = -1;

  private static final int OVERHEAD_BYTES = 52;
  private static final Value[] SMALL_VALUES =
      IntStream.range(0, SMALL).mapToObj(ValueInteger::get).toArray(Value[]::new);

  private final RowPacker shape;
  private final byte[] bytes;

  PackedRow(RowPacker shape, long key, byte[] bytes) {
    this.shape = shape;
    this.key = key;
    this.bytes = bytes;
  }

  /** Null for a column that the index lacks. */
  @Override
  public @Nullable Value getValue(int column) {
    if (column == ROWID_INDEX) {
      return ValueBigint.get(key);
    }
    int cell = shape.cellOf(column);
    if (cell < 0) {
      return null;
    }
    int code = Byte.toUnsignedInt(bytes[cell]);
    return code < SMALL ? SMALL_VALUES[code] : decode(shape.cells() + code - SMALL);
  }

  private Value decode(int at) {
    return bytes[at] == PLAIN_WORD
        ? ValueVarcharIgnoreCase.get(new String(bytes, at + 2, bytes[at + 1], ISO_8859_1))
        : shape.decode(ByteBuffer.wrap(bytes).position(at));
  }

  @Override
  public Value[] getValueList() {
    return IntStream.range(0, getColumnCount()).mapToObj(this::getValue).toArray(Value[]::new);
  }

  @Override
  public int getColumnCount() {
    return shape.columns();
  }

  @Override
  public int getMemory() {
    return OVERHEAD_BYTES + bytes.length;
  }

  @Override
  public void setValue(int column, Value value) {
    throw new UnsupportedOperationException("A snapshot is read-only");
  }

  @Override
  public void copyFrom(SearchRow source) {
    throw new UnsupportedOperationException("A snapshot is read-only");
  }
}
