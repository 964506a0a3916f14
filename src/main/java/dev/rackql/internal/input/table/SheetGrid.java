package dev.rackql.internal.input.table;

import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.Workbooks;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook. A number that is shown as a date, a time or a code is that text. */
record SheetGrid(Input input, String sheet) implements Grid {
  /** What a number's format holds as plain text, or as a colour or a locale. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]");

  private static final Pattern DATE = Pattern.compile("(?i)(?!general)[^#?]*[dmyhs].*");
  private static final Pattern PADDED = Pattern.compile("00+");

  /** The digits past these are an accident of binary, which a spreadsheet never shows. */
  private static final MathContext SHOWN = new MathContext(15);

  @Override
  public boolean isTyped() {
    return true;
  }

  @Override
  public void read(Predicate<Line> visitor) {
    Workbooks.read(
        input,
        sheet,
        row ->
            visitor.test(new Line(row.getRowNum(), row.stream().map(SheetGrid::value).toList())));
  }

  private static @Nullable Object value(@Nullable Cell cell) {
    if (cell == null) {
      return null;
    }
    if (cell.getValue() instanceof BigDecimal number) {
      return shown(cell, number);
    }
    if (cell.getValue() instanceof Boolean flag) {
      return flag;
    }
    return cell.getText().isEmpty() ? null : cell.getText();
  }

  private static Object shown(Cell cell, BigDecimal number) {
    String format = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
    if (PADDED.matcher(format).matches() && number.signum() >= 0 && number.scale() == 0) {
      return "0".repeat(Math.max(0, format.length() - number.precision())) + number;
    }
    Integer id = cell.getDataFormatId();
    boolean isDate =
        (id != null && id >= 14 && id <= 22)
            || (!format.contains("[h")
                && DATE.matcher(LITERAL.matcher(format).replaceAll("")).matches());
    if (isDate && number.signum() >= 0) {
      return date(cell.asDate(), number.compareTo(BigDecimal.ONE) < 0);
    }
    return number.scale() > 0 ? number.round(SHOWN).stripTrailingZeros() : number;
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
