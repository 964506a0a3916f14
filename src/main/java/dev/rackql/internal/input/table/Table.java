package dev.rackql.internal.input.table;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Decoded;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A user's file, divided into titles, a header and rows of cells. Each guess rests on a {@link
 * Sample} of the whole file. The rows are read again whenever they are needed.
 */
public final class Table {
  /** The separator of a file that has only one column, or that is not text. */
  public static final char NO_SEPARATOR = 0;

  private static final Pattern RULE = Pattern.compile(":?[-=]{3,}:?");
  private static final Pattern REMARK = Pattern.compile("#|//|```");

  private final Grid grid;
  private final BitSet comments = new BitSet();
  private final LongSummaryStatistics widths = new LongSummaryStatistics();
  private final List<Row> titles;
  private final Row header;
  private final List<Row> sample;

  public Table(TableRequest request) {
    Decoded text = request.document().text();
    if (text == null) {
      grid = new SheetGrid(request);
    } else {
      text.refuseMarkup(request.isWordList() ? "a word list" : "a table");
      grid = request.isJson() ? new JsonGrid(text, request) : new TextGrid(text, request, comments);
    }
    int skipped = request.isJson() ? 0 : requireNonNullElse(request.hints().skipLines(), 0);
    List<Row> rows = Sample.of(filledRows().filter(row -> row.line() > skipped).map(this::counted));
    var heading = new Heading(rows, request, separator(), comments);
    Boolean hasHeader = grid.hasHeader();
    int first = hasHeader == null && request.hints().skipLines() == null ? heading.titles() : 0;
    titles =
        skipped > 0
            ? filledRows().takeWhile(row -> row.line() <= skipped).toList()
            : rows.subList(0, first);
    boolean isNamed = !rows.isEmpty() && (hasHeader != null ? hasHeader : heading.isHeader(first));
    header = isNamed ? rows.get(first) : Row.NONE;
    sample = rows.stream().skip(isNamed ? first + 1 : first).filter(this::isData).toList();
  }

  /** Counts the row's cells, and cuts a very long row short, so that the sample stays small. */
  private Row counted(Row row) {
    widths.accept(row.extent());
    return new Row(row.line(), row.cells().stream().limit(Limits.TABLE_COLUMNS + 1).toList());
  }

  /** In JSON, an object whose values are all null is still a row. */
  private Stream<Row> filledRows() {
    return grid.rows().filter(row -> !row.isEmpty() || grid.hasHeader() != null);
  }

  /** The rows above the header or the data, whether they were guessed or counted by the user. */
  public List<Row> titles() {
    return titles;
  }

  /** The header, which is an empty row if there is none. */
  public Row header() {
    return header;
  }

  /** Rows of data from the whole file. */
  public List<Row> sample() {
    return sample;
  }

  /** How many rows there are, and how many cells they have. It counts titles and headers too. */
  public LongSummaryStatistics widths() {
    return widths;
  }

  public char separator() {
    return grid instanceof TextGrid text ? text.separator() : NO_SEPARATOR;
  }

  boolean isText() {
    return grid instanceof TextGrid;
  }

  /** Whether JSON's keys say what each cell is. */
  public boolean hasKeys() {
    return grid.hasHeader() != null;
  }

  /** Whether the format gives each cell its column, so that no row can be too long or too short. */
  public boolean hasFixedColumns() {
    return hasKeys() || grid instanceof SheetGrid;
  }

  /** The rows of data. Remarks, rules and repeats of the header go to {@code leftOut} instead. */
  public Stream<Row> rows(Consumer<Row> leftOut) {
    return filledRows()
        .skip(titles.size() + (header.cells().isEmpty() ? 0L : 1L))
        .filter(
            row -> {
              boolean isData = isData(row);
              if (!isData) {
                leftOut.accept(row);
              }
              return isData;
            });
  }

  private boolean isData(Row row) {
    if (hasKeys() || widths.getMax() == 1) {
      return true;
    }
    boolean isRemark = row.cells().size() == 1 && REMARK.matcher(row.text(0)).lookingAt();
    return !isRemark
        && !row.cells().equals(header.cells())
        && !row.texts().allMatch(cell -> RULE.matcher(cell).matches());
  }
}
