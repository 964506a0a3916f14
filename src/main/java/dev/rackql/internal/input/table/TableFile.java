package dev.rackql.internal.input.table;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Document;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.input.Workbooks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A CSV, TSV, JSON or xlsx file as a table. It is read twice, for its types and for its rows, so
 * that only its bytes are in memory.
 */
public final class TableFile {
  private final String name;
  private final Body body;
  private final List<ColumnSurvey> surveys = new ArrayList<>();
  private final LineNumbers shortRows = new LineNumbers();
  private final List<TableColumn> columns;
  private long size;
  private Line last = new Line(0, List.of());

  /** The first few, and how many there are. */
  private static final class LineNumbers {
    private final List<Integer> first = new ArrayList<>();
    private long count;

    void add(Line line) {
      if (++count <= 5) {
        first.add(line.number());
      }
    }

    @Override
    public String toString() {
      return first.stream()
              .map(String::valueOf)
              .collect(joining(", ", count > 1 ? "lines " : "line ", ""))
          + (count > first.size() ? " and " + (count - first.size()) + " more" : "");
    }
  }

  /** Tells of all that it finds and guesses, and refuses a file that would lose a cell. */
  public TableFile(Input source, Hints hints, Findings findings) {
    name = source.name();
    Document document = Document.open(source, hints, findings);
    Input input = document.input();
    Grid grid = grid(input, document.text(), hints, findings);
    int skipped = grid instanceof JsonGrid ? 0 : requireNonNullElse(hints.skipLines(), 0);
    List<Line> sample = grid.sample(skipped);
    if (sample.isEmpty()) {
      throw BadInputException.of("%s has no rows.", name);
    }
    boolean isSpreadsheet = grid instanceof SheetGrid || input.hasExtension("csv", "tsv");
    Heading heading =
        grid.hasKeys()
            ? new Heading(1, sample.get(0), sample.get(0).cells().size())
            : Heading.of(sample, hints, isSpreadsheet, findings);
    body = new Body(grid, heading, skipped);
    survey(findings);
    columns = withWords(typed(hints, findings));
  }

  private static Grid grid(Input input, @Nullable Decoded text, Hints hints, Findings findings) {
    if (text == null) {
      return new SheetGrid(input, Workbooks.sheet(input, hints.part(), findings));
    }
    text.refuseMarkup("a table");
    if (hints.separator() == null
        && (text.looksLikeJson() || input.hasExtension("json", "jsonl"))) {
      findings.detected("JSON");
      return new JsonGrid(input.name(), text, hints.part(), findings);
    }
    return TextGrid.of(text, hints, findings);
  }

  static void checkWidth(String name, int columns) {
    if (columns > Limits.TABLE_COLUMNS) {
      throw BadInputException.of("%s is past the limit of %s columns.", name, Limits.TABLE_COLUMNS);
    }
  }

  private void survey(Findings findings) {
    Line header = body.heading().header();
    int least = header == null ? body.heading().width() : header.extent();
    widen(least);
    var noRows = new LineNumbers();
    body.forEach(row -> see(row, least), noRows::add);
    body.grid().report(findings);
    if (noRows.count > 0) {
      findings.warn("skipped as a comment, a rule or the header again: %s.", noRows);
    }
    if (last.text().matches("(?i)(grand )?(totals?|sum):? [-\\d].*")) {
      findings.warn("line %s may be a total. It is a row like the rest.", last.number());
    }
    if (shortRows.count > 0) {
      findings.warn("fewer than %s cells in %s. The missing ones are NULL.", least, shortRows);
    }
  }

  private void widen(int width) {
    checkWidth(name, width);
    while (surveys.size() < width) {
      surveys.add(new ColumnSurvey(body.grid().isTyped()));
    }
  }

  private void see(Line row, int least) {
    if (++size > Limits.TABLE_ROWS) {
      throw BadInputException.of("%s is past the limit of %s rows.", name, Limits.TABLE_ROWS);
    }
    if (!(body.grid() instanceof SheetGrid) && !body.grid().hasKeys()) {
      if (row.extent() > body.heading().width()) {
        throw BadInputException.of(
            "%s, line %s has %s cells, and the table %s. Put quotes round a cell that holds the"
                + " separator[, or give the right {separator} or {skip-lines}].",
            name, row.number(), row.extent(), body.heading().width());
      }
      if (row.cells().size() < least) {
        shortRows.add(row);
      }
    }
    last = row;
    int extent = row.extent();
    widen(extent);
    for (int place = 0; place < extent; place++) {
      surveys.get(place).see(row.cell(place), row.number());
    }
  }

  private List<TableColumn> typed(Hints hints, Findings findings) {
    List<Character> shown =
        surveys.stream().flatMap(each -> each.markShown().stream()).distinct().toList();
    Character mark =
        hints.decimalMark() == null && shown.size() == 1 ? shown.get(0) : hints.decimalMark();
    if (mark != null && shown.contains(mark == '.' ? ',' : '.')) {
      findings.warn("some numbers can only be read with the other decimal mark, and were.");
    }
    char separator = body.grid() instanceof TextGrid text ? text.separator() : TextGrid.NONE;
    Line header = requireNonNullElse(body.heading().header(), new Line(0, List.of()));
    var names = new ColumnNames(findings);
    List<TableColumn> typed = new ArrayList<>();
    for (int place = 0; place < surveys.size(); place++) {
      ColumnSurvey survey = surveys.get(place);
      if (header.cell(place) != null || !survey.isEmpty()) {
        boolean isList = surveys.size() == 1 && survey.isMostlyWords();
        String column = names.of(header.cell(place), isList ? "word" : "column" + (place + 1));
        typed.add(survey.column(column, place, mark, separator, findings));
      }
    }
    return typed;
  }

  /** The column that is named for words or alphagrams, or else the first that has words. */
  private List<TableColumn> withWords(List<TableColumn> typed) {
    TableColumn words =
        typed.stream()
            .filter(each -> each.type() == CellType.TEXT)
            .filter(each -> isNamedForWords(each) || surveys.get(each.place()).isMostlyWords())
            .max(Comparator.comparing(TableFile::isNamedForWords))
            .orElse(null);
    return typed.stream()
        .map(
            each ->
                each.type() == CellType.TEXT && (each.equals(words) || isNamedForWords(each))
                    ? new TableColumn(each.name(), each.place(), CellType.WORD, 0, 0, '.')
                    : each)
        .toList();
  }

  private static boolean isNamedForWords(TableColumn column) {
    return column.name().matches("words?|alphagram");
  }

  public List<TableColumn> columns() {
    return columns;
  }

  /** How many rows it has. */
  public long size() {
    return size;
  }

  /** Shows the visitor each row's values. */
  public void forEach(Consumer<List<@Nullable Object>> visitor) {
    body.forEach(
        row -> {
          List<@Nullable Object> values = new ArrayList<>(columns.size());
          columns.forEach(column -> values.add(column.valueIn(row)));
          visitor.accept(values);
        },
        noRow -> {});
  }
}
