package dev.rackql.internal.engine.board;

import dev.rackql.internal.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a word starts, from row and column 0, and which way it runs. */
public record Square(int row, int column, boolean across) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,2})([A-Za-z])|([A-Za-z])(\\d{1,2})");

  /** Reads {@code 8D}, which runs across, or {@code D8}, which runs down. */
  public static Square parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      throw new BadInputException(
          BadInputException.quote(text)
              + " is no square. Write 8D for a word across, or D8 for one down.");
    }
    boolean across = form.group(1) != null;
    return new Square(
        Integer.parseInt(form.group(across ? 1 : 4)) - 1,
        Character.toUpperCase(form.group(across ? 2 : 3).charAt(0)) - 'A',
        across);
  }

  public static boolean isSquare(String text) {
    return FORM.matcher(text).matches();
  }

  /** The square without a direction, column first: {@code D8}. */
  public String place() {
    return (char) ('A' + column) + String.valueOf(row + 1);
  }

  @Override
  public String toString() {
    return across ? String.valueOf(row + 1) + (char) ('A' + column) : place();
  }
}
