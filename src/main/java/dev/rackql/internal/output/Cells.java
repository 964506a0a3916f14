package dev.rackql.internal.output;

import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cells as text. */
public final class Cells {
  private static final Pattern CONTROLS = Pattern.compile("\\r\\n|[\\p{Cc}\\u2028\\u2029]");

  private static final Pattern CONTROLS_BUT_TAB_AND_LF = Pattern.compile("[\\p{Cc}&&[^\\t\\n]]");

  private Cells() {}

  /** A cell as text. Null is empty, and a whole number has no decimal point. */
  public static String text(@Nullable Object cell) {
    if (cell instanceof String text) {
      return text;
    }
    if (cell instanceof BigDecimal number) {
      return Math.abs(number.scale()) < 1000 ? number.toPlainString() : number.toString();
    }
    if (cell instanceof Double number && number == Math.rint(number) && Math.abs(number) < 1e15) {
      return Long.toString(number.longValue());
    }
    return cell == null ? "" : cell.toString();
  }

  /** A cell on one line, with no control characters that a terminal would act on. */
  public static String oneLine(@Nullable Object cell) {
    String text = text(cell);
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return CONTROLS.matcher(text).replaceAll(" ");
      }
    }
    return text;
  }

  /** The same rows with no control characters, apart from tabs and line feeds. */
  public static Rows harmless(Rows rows) {
    return rows.through(
        (columns, sink) -> {
          sink.start(
              columns.stream().map(each -> new Column(oneLine(each.name()), each.kind())).toList());
          return cells -> sink.row(Stream.of(cells).map(Cells::withoutControls).toArray());
        });
  }

  private static @Nullable Object withoutControls(@Nullable Object cell) {
    return cell instanceof String text
        ? CONTROLS_BUT_TAB_AND_LF.matcher(text).replaceAll(" ")
        : cell;
  }

  public static String html(@Nullable Object cell) {
    return escapeTags(cell).replace("\"", "&quot;");
  }

  static String escapeTags(@Nullable Object cell) {
    return oneLine(cell).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  static boolean isFinite(Number number) {
    return !(number instanceof Double || number instanceof Float)
        || Double.isFinite(number.doubleValue());
  }
}
