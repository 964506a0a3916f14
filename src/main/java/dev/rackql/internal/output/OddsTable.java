package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Odds for a person to read: the decimals rounded and, by length, a bar for each row. */
public final class OddsTable {
  private static final int BAR = 24;
  private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

  private OddsTable() {}

  public static Rows of(Rows odds) {
    return odds.through(
        (columns, sink) -> {
          List<String> names = Column.names(columns);
          int charted = names.contains("length") ? names.indexOf("probability") : -1;
          sink.start(
              charted < 0
                  ? columns
                  : Stream.concat(columns.stream(), Stream.of(Column.text("chart"))).toList());
          return cells -> {
            Object[] shown = Arrays.copyOf(cells, cells.length + (charted < 0 ? 0 : 1));
            for (int i = 0; i < cells.length; i++) {
              shown[i] =
                  cells[i] instanceof BigDecimal number ? rounded(names.get(i), number) : cells[i];
            }
            if (charted >= 0) {
              shown[cells.length] = bar(((BigDecimal) shown[charted]).doubleValue());
            }
            sink.row(shown);
          };
        });
  }

  private static BigDecimal rounded(String column, BigDecimal number) {
    int places = number.doubleValue() < 1000 ? 3 : 2;
    return column.equals("one_in")
        ? number.setScale(places, RoundingMode.HALF_UP)
        : number.round(new MathContext(6));
  }

  private static String bar(double probability) {
    int eighths = (int) Math.ceil(probability * BAR * 8);
    return ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8)).strip();
  }
}
