package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.input.Findings;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Is shown every cell of a column, and then chooses its decimal mark and its type. */
public final class ColumnSurvey {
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

  /** The first number with a point or a comma, which may mark decimals or thousands. */
  private @Nullable String marked;

  /** {@code isTyped} says that the file marks its numbers, so that text is never a number. */
  public ColumnSurvey(boolean isTyped) {
    this.isTyped = isTyped;
  }

  /** What the cells are as numbers, if they are read with one of the two decimal marks. */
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

    /** A column with plus signs and no minus signs holds telephone numbers, which are text. */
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

  public void see(@Nullable Object cell, int line) {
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
    words += cell instanceof String text && text.chars().allMatch(Character::isLetter) ? 1 : 0;
    BigDecimal number = cell instanceof BigDecimal typed ? typed : null;
    withPoint.see(number, cell, line);
    withComma.see(number, cell, line);
  }

  private void seeNumeral(String text, int line) {
    boolean isMarked = text.indexOf('.') >= 0 || text.indexOf(',') >= 0;
    BigDecimal number = Numerals.parse(text, '.');
    withPoint.see(number, text, line);
    withComma.see(isMarked ? Numerals.parse(text, ',') : number, text, line);
    if (isMarked && marked == null && Numerals.isNumber(text)) {
      marked = text;
    }
    hasPlus |= text.charAt(0) == '+';
    hasMinus |= text.charAt(0) == '-' || text.charAt(0) == '−';
  }

  boolean isEmpty() {
    return filled == 0;
  }

  boolean isMostlyWords() {
    return 2 * words > filled;
  }

  boolean isNumeric() {
    return withPoint.fits() || withComma.fits();
  }

  /** The decimal mark with which more of the cells are numbers, if there is one. */
  Optional<Character> markShown() {
    return withPoint.numbers == withComma.numbers
        ? Optional.empty()
        : Optional.of(withPoint.numbers > withComma.numbers ? '.' : ',');
  }

  /**
   * The decimal mark that the cells show. If every one, like 1,234, can be read both ways, it
   * guesses and warns.
   *
   * @param usual the mark to guess, or null to guess that the cells have marks between thousands
   */
  public char decimalMark(String name, @Nullable Character usual, Findings findings) {
    if (marked == null || markShown().isPresent()) {
      return markShown().orElse('.');
    }
    boolean hasPoint = marked.contains(".");
    char mark = usual != null ? usual : hasPoint ? ',' : '.';
    BigDecimal read = Numerals.parse(marked, mark);
    if (read != null && !(hasPoint && mark == '.')) {
      findings.warn(
          "in the column %s, %s was read as %s.[ If that is wrong, set {decimal-mark} to %s]",
          name, marked, read.stripTrailingZeros().toPlainString(), mark == '.' ? ',' : '.');
    }
    return mark;
  }

  /**
   * The column with the narrowest type that changes none of its values.
   *
   * @param known the decimal mark that the user gave, or that the file's other columns show
   */
  TableColumn column(
      String name, int place, @Nullable Character known, char usual, Findings findings) {
    if (filled > 0 && booleans == filled) {
      return new TableColumn(name, place, CellType.BOOLEAN, 0, 0, '.');
    }
    if (isNumeric()) {
      char mark = known != null ? markShown().orElse(known) : decimalMark(name, usual, findings);
      if (marked != null && mark == ',') {
        findings.detected("decimal commas");
      }
      return (mark == '.' ? withPoint : withComma).column(name, place);
    }
    Reading nearest = withComma.numbers > withPoint.numbers ? withComma : withPoint;
    if (nearest.stray != null && 2 * nearest.numbers >= filled) {
      findings.warn("the column %s is text, as %s.", name, nearest.stray);
    }
    return new TableColumn(name, place, CellType.TEXT, 0, 0, '.');
  }
}
