package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.RowSink;
import dev.rackql.internal.rows.Rows;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Odds for a person to read: the decimals rounded and, by length, a bar for each row. */
public final class OddsTable {
  private static final int BAR = 24;
  private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

  private OddsTable() {}

  public static Rows of(Rows odds) {
    return sink ->
        odds.writeTo(
            new RowSink() {
              private List<String> names = List.of();

              @Override
              public void start(List<Column> columns) {
                names = Column.names(columns);
                sink.start(
                    hasChart()
                        ? Stream.concat(columns.stream(), Stream.of(Column.text("chart"))).toList()
                        : columns);
              }

              private boolean hasChart() {
                return names.containsAll(List.of("length", "probability"));
              }

              @Override
              public void row(@Nullable Object... cells) {
                Object[] shown = Arrays.copyOf(cells, names.size() + (hasChart() ? 1 : 0));
                for (int i = 0; i < names.size(); i++) {
                  if (shown[i] instanceof BigDecimal number) {
                    int places = number.doubleValue() < 1000 ? 3 : 2;
                    shown[i] =
                        names.get(i).equals("one_in")
                            ? number.setScale(places, RoundingMode.HALF_UP)
                            : number.round(new MathContext(6));
                  }
                }
                if (hasChart()) {
                  shown[names.size()] =
                      bar(((BigDecimal) shown[names.indexOf("probability")]).doubleValue());
                }
                sink.row(shown);
              }
            });
  }

  private static String bar(double probability) {
    int eighths = (int) Math.ceil(probability * BAR * 8);
    return ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8)).strip();
  }
}
