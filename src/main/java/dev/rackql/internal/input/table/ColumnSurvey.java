package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.input.Findings;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sees every cell of a column, and then tells the narrowest type that changes none. */
final class ColumnSurvey {
  private static final int DIGITS_OF_A_LONG = 18;
  private static final int DIGITS_OF_A_DOUBLE = 17;

  private final boolean isTyped;
  private final Reading withPoint = new Reading('.');
  private final Reading withComma = new Reading(',');
  private long filled;
  private long booleans;
  private long words;
  private boolean hasPlus;
  private boolean hasMinus;

  /** The first number with a mark in it, which may be the decimal one or that of thousands. */
  private @Nullable String marked;

  ColumnSurvey(boolean isTyped) {
    this.isTyped = isTyped;
  }

  /** The cells as numbers with one decimal mark. */
  private final class Reading {
    final char mark;
    long numbers;
    int wholeDigits = 1;
    int digits;
    int leastScale = Integer.MAX_VALUE;
    int mostScale;
    boolean endsInZero;
    @Nullable String stray;

    Reading(char mark) {
      this.mark = mark;
    }

    void see(@Nullable BigDecimal number, Object cell, int line) {
      if (number == null || Math.abs(number.scale()) > Numerals.MOST_DIGITS) {
        stray = stray != null ? stray : "line " + line + " has " + quote(cell.toString());
        return;
      }
      numbers++;
      wholeDigits = Math.max(wholeDigits, number.precision() - number.scale());
      digits = Math.max(digits, number.precision());
      leastScale = Math.min(leastScale, Math.max(0, number.scale()));
      mostScale = Math.max(mostScale, number.scale());
      endsInZero =
          endsInZero
              || (number.scale() > 0 && number.stripTrailingZeros().scale() < number.scale());
    }

    /** A plus that no minus goes with is that of a telephone number. */
    boolean fits() {
      return filled > 0 && stray == null && (hasMinus || !hasPlus);
    }

    TableColumn column(String name, int place) {
      // A fixed scale rounds what is inserted later, so it is only for keeping the 0 of 1.50.
      if (leastScale != mostScale || (mostScale > 0 && !endsInZero)) {
        return new TableColumn(
            name, place, CellType.FLOATING, Math.max(digits, DIGITS_OF_A_DOUBLE), 0, mark);
      }
      CellType type =
          mostScale == 0 && wholeDigits <= DIGITS_OF_A_LONG ? CellType.INTEGER : CellType.FIXED;
      int room = Math.max(wholeDigits, DIGITS_OF_A_LONG) + mostScale;
      return new TableColumn(name, place, type, room, mostScale, mark);
    }
  }

  void see(@Nullable Object cell, int line) {
    if (cell == null) {
      return;
    }
    filled++;
    booleans += cell instanceof Boolean ? 1 : 0;
    boolean mayBeNumbers = 2 * Math.max(withPoint.numbers, withComma.numbers) + 1000 > filled;
    if (cell instanceof String text
        && !isTyped
        && mayBeNumbers
        && !Character.isLetter(text.charAt(0))) {
      seeNumeral(text, line);
      return;
    }
    words += cell instanceof String text && isWord(text) ? 1 : 0;
    BigDecimal number = cell instanceof BigDecimal typed ? typed : null;
    withPoint.see(number, cell, line);
    withComma.see(number, cell, line);
  }

  private void seeNumeral(String text, int line) {
    boolean isMarked = text.indexOf('.') >= 0 || text.indexOf(',') >= 0;
    BigDecimal number = Numerals.parse(text, '.');
    withPoint.see(number, text, line);
    withComma.see(isMarked ? Numerals.parse(text, ',') : number, text, line);
    marked = isMarked && marked == null ? text : marked;
    hasPlus |= text.charAt(0) == '+';
    hasMinus |= text.charAt(0) == '-' || text.charAt(0) == '−';
  }

  private static boolean isWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isLetter(text.charAt(i))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  boolean isEmpty() {
    return filled == 0;
  }

  boolean isMostlyWords() {
    return 2 * words > filled;
  }

  /** The decimal mark that its numbers leave no doubt of. */
  Optional<Character> markShown() {
    return marked == null || withPoint.fits() == withComma.fits()
        ? Optional.empty()
        : Optional.of(withPoint.fits() ? '.' : ',');
  }

  /**
   * Tells of what a user may have wanted otherwise.
   *
   * @param known the decimal mark that was given, or that the file's other columns show
   * @param separator what stands between the cells: semicolons go with decimal commas
   */
  TableColumn column(
      String name, int place, @Nullable Character known, char separator, Findings findings) {
    if (filled > 0 && booleans == filled) {
      return new TableColumn(name, place, CellType.BOOLEAN, 0, 0, '.');
    }
    char mark =
        markShown().orElseGet(() -> known != null ? known : guess(name, separator, findings));
    Reading reading = mark == '.' ? withPoint : withComma;
    if (reading.fits()) {
      if (marked != null && mark == ',') {
        findings.detected("decimal commas");
      }
      return reading.column(name, place);
    }
    Reading nearest = withComma.numbers > withPoint.numbers ? withComma : withPoint;
    if (nearest.stray != null && 2 * nearest.numbers >= filled) {
      findings.warn("the column %s is text, as %s.", name, nearest.stray);
    }
    return new TableColumn(name, place, CellType.TEXT, 0, 0, '.');
  }

  private char guess(String name, char separator, Findings findings) {
    if (marked == null || !withPoint.fits() || (marked.contains(".") && separator != ';')) {
      return '.';
    }
    char mark = separator == ';' ? ',' : '.';
    BigDecimal read = requireNonNull(Numerals.parse(marked, mark)).stripTrailingZeros();
    findings.warn(
        "in the column %s, %s was read as %s.[ If that is wrong, add {decimal-mark} %s]",
        name, marked, read.toPlainString(), mark == '.' ? ',' : '.');
    return mark;
  }
}
