package dev.rackql.internal.input.table;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.input.Decoded;
import dev.rackql.internal.input.Document;
import dev.rackql.internal.input.Findings;
import dev.rackql.internal.input.Hints;
import dev.rackql.internal.input.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A user's file as a table for SQL, with a name and a type for each column. The file is read once
 * for the types and again for the rows, so that only its bytes are in memory.
 */
public final class TableFile {
  private final String name;
  private final Table table;
  private final List<ColumnSurvey> surveys = new ArrayList<>();
  private final LineNumbers shortRows = new LineNumbers();
  private final List<TableColumn> columns;
  private long size;
  private Row last = Row.NONE;

  /** Lines to name in a warning: the first few, and how many more there are. */
  private static final class LineNumbers {
    private final List<Integer> first = new ArrayList<>();
    private long count;

    void add(Row row) {
      if (++count <= 5) {
        first.add(row.line());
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

  /** Notes all that it finds and guesses, and refuses a file that would lose a cell. */
  public TableFile(Input source, Hints hints, Findings findings) {
    name = source.name();
    Document document = Document.open(source, hints, findings);
    Decoded text = document.text();
    boolean isJson =
        text != null
            && hints.separator() == null
            && (text.looksLikeJson() || text.input().hasExtension("json", "jsonl"));
    table = new Table(new TableRequest(document, hints, false, isJson, List.of(), findings));
    if (table.sample().isEmpty() && table.header().isEmpty()) {
      throw BadInputException.of("%s has no rows.", name);
    }
    if (hints.skipLines() == null) {
      for (Row title : table.titles()) {
        findings.warn("line %s was skipped as a title: %s.", title.line(), quote(title.text()));
      }
    }
    survey(findings);
    columns = withWords(typed(hints, findings));
  }

  private void survey(Findings findings) {
    int width =
        table.header().isEmpty()
            ? Sample.commonest(table.sample().stream().map(row -> row.cells().size()), 0)
            : table.header().cells().size();
    int least = table.header().isEmpty() ? width : table.header().extent();
    widen(least);
    var noRows = new LineNumbers();
    table.rows(noRows::add).forEach(row -> see(row, least, width));
    if (noRows.count > 0) {
      findings.warn("skipped as a comment, a rule or the header again: %s.", noRows);
    }
    if (last.text().matches("(?i)(grand )?(totals?|sum):? [-\\d].*")) {
      findings.warn("line %s may be a total. It is a row like the rest.", last.line());
    }
    if (shortRows.count > 0) {
      findings.warn("fewer than %s cells in %s. The missing ones are NULL.", least, shortRows);
    }
  }

  private void widen(int width) {
    if (width > Limits.TABLE_COLUMNS) {
      throw BadInputException.of("%s is past the limit of %s columns.", name, Limits.TABLE_COLUMNS);
    }
    while (surveys.size() < width) {
      surveys.add(new ColumnSurvey(!table.isText()));
    }
  }

  private void see(Row row, int least, int width) {
    if (++size > Limits.TABLE_ROWS) {
      throw BadInputException.of("%s is past the limit of %s rows.", name, Limits.TABLE_ROWS);
    }
    if (!table.hasFixedColumns()) {
      if (row.extent() > width) {
        throw BadInputException.of(
            "%s, line %s has %s cells, and the table %s. Put quotes round a cell that holds the"
                + " separator[, or give the right {separator} or {skip-lines}].",
            name, row.line(), row.extent(), width);
      }
      if (row.cells().size() < least) {
        shortRows.add(row);
      }
    }
    last = row;
    int extent = row.extent();
    widen(extent);
    for (int place = 0; place < extent; place++) {
      surveys.get(place).see(row.cell(place), row.line());
    }
  }

  private List<TableColumn> typed(Hints hints, Findings findings) {
    List<Character> shown =
        surveys.stream()
            .filter(ColumnSurvey::isNumeric)
            .flatMap(each -> each.markShown().stream())
            .distinct()
            .toList();
    Character mark =
        hints.decimalMark() == null && shown.size() == 1 ? shown.get(0) : hints.decimalMark();
    if (mark != null && shown.contains(mark == '.' ? ',' : '.')) {
      findings.warn("some numbers can only be read with the other decimal mark, and were.");
    }
    // Spreadsheets put semicolons between cells in the countries that write decimal commas.
    char usual = table.separator() == ';' ? ',' : '.';
    Row header = table.header();
    var names = new ColumnNames(findings);
    List<TableColumn> typed = new ArrayList<>();
    for (int place = 0; place < surveys.size(); place++) {
      ColumnSurvey survey = surveys.get(place);
      if (header.cell(place) != null || !survey.isEmpty()) {
        boolean isList = surveys.size() == 1 && survey.isMostlyWords();
        String column = names.of(header.cell(place), isList ? "word" : "column" + (place + 1));
        typed.add(survey.column(column, place, mark, usual, findings));
      }
    }
    return typed;
  }

  /** Marks as words the columns that are named so, or else the first that holds words. */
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
    table
        .rows(noRow -> {})
        .forEach(row -> visitor.accept(columns.stream().map(each -> each.valueIn(row)).toList()));
  }
}
