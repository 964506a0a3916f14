package dev.rackql.internal.query;

import dev.rackql.internal.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jooq.Condition;
import org.jooq.Field;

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
            ? exactly(Integer.parseInt(form.group(1)))
            : new Range(
                form.group(2) == null ? 0 : Integer.parseInt(form.group(2)),
                form.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(form.group(3)));
    if (range.low > range.high) {
      throw new BadInputException(
          "The range " + text + " runs backwards. Write " + range.high + "-" + range.low + ".");
    }
    return range;
  }

  public static Range exactly(int value) {
    return new Range(value, value);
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
    return high == Integer.MAX_VALUE
        ? field.ge(low)
        : low == 0 ? field.le(high) : field.between(low, high);
  }
}
