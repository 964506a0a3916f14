package dev.rackql.internal.input.table;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a number from a code: 007 and 2e4 are codes, and the marks of thousands must be in place.
 */
final class Numerals {
  static final int MOST_DIGITS = 1000;

  private static final String FORM =
      "[-+−]?(?:(?:0|[1-9]\\d*+|[1-9]\\d{0,2}([%1$s\\h'’])\\d{3}(?:\\1\\d{3})*+)(?:[eE][-+]\\d{1,3})?"
          + "|(?:0?|[1-9]\\d*+|[1-9]\\d{0,2}([%1$s\\h'’])\\d{3}(?:\\2\\d{3})*+)[%2$s]\\d++"
          + "(?:[eE][-+]?\\d{1,3})?)";
  private static final Pattern WITH_POINT = Pattern.compile(FORM.formatted(',', '.'));
  private static final Pattern WITH_COMMA = Pattern.compile(FORM.formatted('.', ','));

  private Numerals() {}

  /** Null if it is no number with that decimal mark. */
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

  /** Most are, and need no pattern. */
  private static boolean isSmallWhole(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < (i == 0 ? '1' : '0') || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() < 10;
  }

  /** With either mark. */
  static boolean isNumber(@Nullable Object cell) {
    return cell instanceof BigDecimal
        || (cell instanceof String text && (parse(text, '.') != null || parse(text, ',') != null));
  }
}
