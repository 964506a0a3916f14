package dev.rackql.internal.input.table;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers that are written as text, with a point or a comma as the decimal mark. */
public final class Numerals {
  static final int MOST_DIGITS = 1000;

  private static final String FORM =
      "[-+−]?(?:(?:0|[1-9]\\d*+|[1-9]\\d{0,2}([%1$s\\h'’])\\d{3}(?:\\1\\d{3})*+)(?:[eE][-+]\\d{1,3})?"
          + "|(?:0?|[1-9]\\d*+|[1-9]\\d{0,2}([%1$s\\h'’])\\d{3}(?:\\2\\d{3})*+)[%2$s]\\d++"
          + "(?:[eE][-+]?\\d{1,3})?)";
  private static final Pattern WITH_POINT = Pattern.compile(FORM.formatted(',', '.'));
  private static final Pattern WITH_COMMA = Pattern.compile(FORM.formatted('.', ','));

  private static final Pattern DECORATION = Pattern.compile("^0+(?=\\d)|(?<=\\d)(?:_|\\h?%$|\\.$)");
  private static final Pattern UNSIGNED_EXPONENT = Pattern.compile("(?<=\\d)[eE](?=\\d{1,2}$)");
  private static final Pattern LAKHS = Pattern.compile("\\d\\d?(,\\d\\d){1,9},\\d{3}(\\.\\d+)?");

  private Numerals() {}

  /**
   * The number, or null if the text is not one with that decimal mark. Marks between thousands must
   * be in the right places, and text such as 007 or 2e4 is taken for a code.
   */
  static @Nullable BigDecimal parse(String text, char mark) {
    if (isSmallWhole(text)) {
      return BigDecimal.valueOf(Long.parseLong(text));
    }
    if (text.length() > MOST_DIGITS
        || !(mark == '.' ? WITH_POINT : WITH_COMMA).matcher(text).matches()) {
      return null;
    }
    var plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i) == '−' ? '-' : text.charAt(i);
      if (c == mark) {
        plain.append('.');
      } else if (Character.isLetterOrDigit(c) || c == '-') {
        plain.append(c);
      }
    }
    return new BigDecimal(plain.toString());
  }

  /** The number in a cell, which a workbook or JSON may have given as a number already. */
  public static @Nullable BigDecimal value(Object cell, char mark) {
    return cell instanceof BigDecimal number ? number : parse(cell.toString(), mark);
  }

  /** Most numbers are small and whole, and this is faster than the patterns. */
  private static boolean isSmallWhole(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < (i == 0 ? '1' : '0') || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() < 10;
  }

  /** Rewrites 007, 2e4, 12% or 1,23,456 as a plain number, for a cell that cannot be a code. */
  public static String plain(String text) {
    if (isSmallWhole(text)) {
      return text;
    }
    String grouped = LAKHS.matcher(text).matches() ? text.replace(",", "") : text;
    return UNSIGNED_EXPONENT.matcher(DECORATION.matcher(grouped).replaceAll("")).replaceAll("e+");
  }

  /** Whether the text looks like a number, with either decimal mark. */
  public static boolean isNumber(String text) {
    return !text.isEmpty()
        && !Character.isLetter(text.charAt(0))
        && (parse(plain(text), '.') != null || parse(plain(text), ',') != null);
  }
}
