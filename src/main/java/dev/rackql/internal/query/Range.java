package dev.rackql.internal.query;

import dev.rackql.internal.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jooq.Condition;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/** Whole numbers from low to high, both included. */
public record Range(int low, int high) {
  public static final Range ANY = new Range(0, Integer.MAX_VALUE);
  private static final Pattern FORM =
      Pattern.compile("(\\d{1,9})|(\\d{1,9})?(?:-|–|\\.\\.)(\\d{1,9})?");

  /** Reads {@code 7}, {@code 5-8}, {@code 5-} or {@code -8}. */
  public static Range parse(String text) {
    Matcher form = FORM.matcher(text.replace(" ", ""));
    if (!form.matches() || !text.matches(".*\\d.*")) {
      throw new BadInputException(
          BadInputException.quote(text) + " is no range. Write 7, 5-8, 5- or -8.");
    }
    Range range =
        form.group(1) != null
            ? new Range(number(form.group(1), 0), number(form.group(1), 0))
            : new Range(number(form.group(2), ANY.low), number(form.group(3), ANY.high));
    if (range.low > range.high) {
      throw new BadInputException(
          "The range " + text + " runs backwards. Write " + range.high + "-" + range.low + ".");
    }
    return range;
  }

  private static int number(@Nullable String digits, int otherwise) {
    return digits == null ? otherwise : Integer.parseInt(digits);
  }

  public boolean contains(int value) {
    return value >= low && value <= high;
  }

  Range and(Range other) {
    return new Range(Math.max(low, other.low), Math.min(high, other.high));
  }

  Condition holds(Field<Integer> field) {
    if (low == high) {
      return field.eq(low);
    }
    if (high == ANY.high) {
      return field.ge(low);
    }
    return low == 0 ? field.le(high) : field.between(low, high);
  }
}
