package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.input.Input;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook. A number that is shown as a date, a time or a code is that text. */
final class SheetGrid implements Grid {
  /** The parts of a number format that are quoted text, a colour or a locale. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]");

  private static final Pattern DATE = Pattern.compile("(?i)(?!general)[^#?]*[dmyhs].*");
  private static final Pattern ELAPSED = Pattern.compile("(?i)\\[(h+|m+|s+)]");
  private static final Pattern PADDED = Pattern.compile("00+");

  /** LibreOffice saves earlier dates as negative numbers of days from this one. */
  private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);

  /** A double holds any number of this many digits exactly. */
  private static final int EXACT_DIGITS = 15;

  private final TableRequest request;
  private final Input input;
  private final Sheet sheet;
  private boolean hasWarnedOfFormulas;

  /** Chooses the sheet that the user named, or else the one with the most rows. */
  SheetGrid(TableRequest request) {
    this.request = request;
    input = request.document().input();
    String part = request.hints().part();
    List<Sheet> all = unlessDamaged(this::sheets);
    String names = all.stream().map(Sheet::getName).collect(joining(", "));
    List<Sheet> wanted =
        all.stream().filter(each -> part == null || each.getName().equalsIgnoreCase(part)).toList();
    if (wanted.isEmpty()) {
      throw BadInputException.of("%s has no such sheet. It has: %s.", input.name(), names);
    }
    List<Long> lengths = wanted.stream().map(each -> wanted.size() > 1 ? length(each) : 0).toList();
    sheet = wanted.get(lengths.indexOf(Collections.max(lengths)));
    request.findings().detected("a workbook, sheet %s", quote(sheet.getName()));
    if (lengths.stream().filter(length -> length > 0).count() > 1) {
      request
          .findings()
          .warn("only the longest sheet was read, of %s.[ Name another with {part}.]", names);
    }
  }

  /** The workbook reads from memory, so it need not be closed. */
  private List<Sheet> sheets() throws IOException {
    var withFormats = new ReadingOptions(true, false);
    return new ReadableWorkbook(new ByteArrayInputStream(input.bytes()), withFormats)
        .getSheets()
        .toList();
  }

  private long length(Sheet of) {
    Predicate<@Nullable Cell> isFilled = cell -> cell != null && !cell.getText().isBlank();
    return unlessDamaged(
        () -> of.openStream().filter(row -> row.stream().anyMatch(isFilled)).count());
  }

  private <T extends @Nullable Object> T unlessDamaged(IOSupplier<T> reading) {
    try {
      return reading.get();
    } catch (IOException | RuntimeException e) {
      throw new BadInputException(
          input.name() + " is a damaged workbook: " + FailureException.reason(e), e);
    }
  }

  @Override
  public Stream<Row> rows() {
    var rows = unlessDamaged(() -> sheet.openStream().iterator());
    return Grid.untilNull(() -> unlessDamaged(() -> rows.hasNext() ? row(rows.next()) : null));
  }

  private Row row(org.dhatim.fastexcel.reader.Row row) {
    return new Row(row.getRowNum(), row.stream().map(this::value).toList());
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
    if (!hasWarnedOfFormulas && cell.getFormula() != null && cell.getValue() == null) {
      hasWarnedOfFormulas = true;
      request
          .findings()
          .warn(
              "formulas that were saved without a value, as in %s, are NULL. A spreadsheet works"
                  + " them out when it saves the file.",
              cell.getAddress());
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
