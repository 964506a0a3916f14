package dev.rackql.internal.input.table;

import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.Workbooks;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook. A number that is shown as a date, a time or a code is that text. */
final class SheetGrid implements Grid {
  /** What a number's format holds as plain text, or as a colour or a locale. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]");

  private static final Pattern DATE = Pattern.compile("(?i)(?!general)[^#?]*[dmyhs].*");
  private static final Pattern ELAPSED = Pattern.compile("(?i)\\[(h+|m+|s+)]");
  private static final Pattern PADDED = Pattern.compile("00+");

  /** Excel has no earlier dates. LibreOffice counts them back from this day. */
  private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);

  /** Any number of so many digits comes back from a double as it went in. */
  private static final int EXACT_DIGITS = 15;

  private final Input input;
  private final String sheet;
  private @Nullable String firstUncomputed;

  SheetGrid(Input input, String sheet) {
    this.input = input;
    this.sheet = sheet;
  }

  @Override
  public boolean isTyped() {
    return true;
  }

  @Override
  public void read(Predicate<Line> visitor) {
    Workbooks.read(
        input,
        sheet,
        row -> visitor.test(new Line(row.getRowNum(), row.stream().map(this::value).toList())));
  }

  @Override
  public void report(Findings findings) {
    if (firstUncomputed != null) {
      findings.warn(
          "formulas that were saved without a value, as in %s, are NULL. A spreadsheet works them"
              + " out when it saves the file.",
          firstUncomputed);
    }
  }

  private @Nullable Object value(@Nullable Cell cell) {
    if (cell == null) {
      return null;
    }
    if (cell.getValue() instanceof BigDecimal number) {
      return shown(cell, number);
    }
    if (cell.getValue() instanceof Boolean flag) {
      return flag;
    }
    if (firstUncomputed == null && cell.getFormula() != null && cell.getValue() == null) {
      firstUncomputed = cell.getAddress().toString();
    }
    return cell.getText().isEmpty() ? null : cell.getText();
  }

  private static Object shown(Cell cell, BigDecimal number) {
    String format = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
    if (PADDED.matcher(format).matches() && number.signum() >= 0 && number.scale() == 0) {
      return "0".repeat(Math.max(0, format.length() - number.precision())) + number;
    }
    if (ELAPSED.matcher(format).find()) {
      return elapsed(days(number));
    }
    Integer id = cell.getDataFormatId();
    if ((id != null && id >= 14 && id <= 22)
        || DATE.matcher(LITERAL.matcher(format).replaceAll("")).matches()) {
      return number.signum() < 0
          ? date(DAY_ZERO.plus(days(number)), false)
          : date(cell.asDate(), number.compareTo(BigDecimal.ONE) < 0);
    }
    if (number.scale() <= 0) {
      return number;
    }
    // Excel writes 17 digits of each double, so that 1.1 is saved as 1.1000000000000001.
    return (number.precision() > EXACT_DIGITS ? BigDecimal.valueOf(number.doubleValue()) : number)
        .stripTrailingZeros();
  }

  private static Duration days(BigDecimal number) {
    return Duration.ofMillis(Math.round(number.doubleValue() * Duration.ofDays(1).toMillis()));
  }

  private static String elapsed(Duration time) {
    Duration size = time.abs();
    return String.format(
            Locale.ROOT,
            "%s%d:%02d:%02d.%03d",
            time.isNegative() ? "-" : "",
            size.toHours(),
            size.toMinutesPart(),
            size.toSecondsPart(),
            size.toMillisPart())
        .replace(".000", "");
  }

  private static String date(LocalDateTime exact, boolean timeOnly) {
    LocalDateTime moment = exact.plusNanos(500_000).truncatedTo(ChronoUnit.MILLIS);
    String time = DateTimeFormatter.ISO_LOCAL_TIME.format(moment);
    if (timeOnly) {
      return time;
    }
    return moment.toLocalDate()
        + (moment.toLocalTime().equals(LocalTime.MIDNIGHT) ? "" : " " + time);
  }
}
