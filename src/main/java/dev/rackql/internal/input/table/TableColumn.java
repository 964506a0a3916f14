package dev.rackql.internal.input.table;

import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A column of a user's file, with a type that holds each of its values exactly.
 *
 * @param name is in lower case, and made of letters, digits and underscores
 * @param place which cell of a row it is
 * @param digits the most digits that one of its numbers may have
 * @param scale how many of those follow the point, in a {@link CellType#FIXED}
 * @param decimalMark the decimal mark of those numbers that the file has as text
 */
public record TableColumn(
    String name, int place, CellType type, int digits, int scale, char decimalMark) {

  @Nullable Object valueIn(Row row) {
    Object cell = row.cell(place);
    if (cell == null) {
      return null;
    }
    return switch (type) {
      case TEXT, WORD -> cell instanceof BigDecimal number ? text(number) : cell.toString();
      case BOOLEAN -> cell;
      case INTEGER -> number(cell).longValueExact();
      case FIXED, FLOATING -> number(cell);
    };
  }

  private static String text(BigDecimal number) {
    return Math.abs(number.scale()) < Numerals.MOST_DIGITS
        ? number.toPlainString()
        : number.toString();
  }

  private BigDecimal number(Object cell) {
    return Objects.requireNonNull(Numerals.value(cell, decimalMark));
  }
}
