package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.Row;
import dev.rackql.internal.input.table.LetterCase;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads rows of cells: finds the header, and tells columns from a flow of words. */
final class TableReader {
  private static final int SAMPLE = 2000;
  private static final int HEADER_WITHIN = 12;

  private final ReadOptions options;
  private final ImportReport report;
  private final EntryFilter entries;

  TableReader(ReadOptions options, ImportReport report, EntryFilter entries) {
    this.options = options;
    this.report = report;
    this.entries = entries;
  }

  void read(List<Row> rows, boolean sheet) {
    read(rows, sheet, false);
  }

  /**
   * Sends each entry to the entries.
   *
   * @param sheet whether the file is a spreadsheet's, where a lone "word" on top is a header
   * @param spaced whether the cells were cut at spaces, so that a definition spans many
   */
  void read(List<Row> rows, boolean sheet, boolean spaced) {
    int headerAt = headerAt(rows, sheet);
    Row header = headerAt < 0 ? null : rows.get(headerAt);
    rows.subList(0, headerAt + 1)
        .forEach(row -> report.skip(row.line(), row.text(), ImportReport.Reason.TITLE));
    read(header, rows.subList(headerAt + 1, rows.size()), spaced);
  }

  void read(@Nullable Row header, List<Row> body, boolean spaced) {
    List<Row> sample = body.subList(0, Math.min(SAMPLE, body.size()));
    boolean named = header != null && ColumnRoles.named(header, ColumnRoles.WORD_NAMES) >= 0;
    if (options.layout() == Layout.ZYZZYVA
        || (options.allowsZyzzyva() && !named && ZyzzyvaList.of(sample).hasHooks(spaced))) {
      ZyzzyvaList.of(body).read(report, entries);
      return;
    }
    if (header == null ? isFlow(sample, spaced) : options.layout() == Layout.FLOW) {
      report.detected("many words a line");
      body.forEach(
          row ->
              row.cells().stream()
                  .flatMap(cell -> spaced ? Stream.of(cell.split("[,;]", -1)) : Stream.of(cell))
                  .filter(cell -> !cell.isEmpty())
                  .forEach(cell -> entries.add(row.line(), cell, "", "")));
      return;
    }
    ColumnRoles columns = ColumnRoles.find(header, sample, options);
    report.detected("%s", columns.describe());
    if (options.wordColumn() == null && !named) {
      columns
          .rival(sample)
          .filter(column -> options.definitionColumn() == null || column != columns.definition())
          .ifPresent(column -> warnOfRival(header, columns.words().get(0), column));
    }
    // Without a header or quotes, a separator inside the last column is part of the definition.
    boolean runsOn =
        (header == null || columns.definition() == header.cells().size() - 1)
            && columns.definition()
                > Math.max(Collections.max(columns.words()), columns.frequency());
    String between = spaced ? " " : ", ";
    for (Row row : body) {
      if (header != null && row.cells().size() > 1 && row.cells().equals(header.cells())) {
        report.skip(row.line(), row.text(), ImportReport.Reason.TITLE);
        continue;
      }
      String definition =
          runsOn && row.cells().size() > columns.definition()
              ? String.join(between, row.cells().subList(columns.definition(), row.cells().size()))
              : row.cell(columns.definition());
      List<Integer> filled =
          columns.words().stream().filter(word -> !row.cell(word).isEmpty()).toList();
      for (int word : filled.isEmpty() ? columns.words().subList(0, 1) : filled) {
        entries.add(
            row.line(),
            row.cell(word),
            spaced ? definition.replaceFirst("^[-–—:=] ", "") : definition,
            row.cell(columns.frequency()));
      }
    }
  }

  private void warnOfRival(@Nullable Row header, int read, int rival) {
    IntFunction<String> name =
        column ->
            header != null && header.cell(column).matches("\\p{L}\\w{0,30}")
                ? header.cell(column)
                : String.valueOf(column + 1);
    report.warn(
        "the words were read from column %s, but %s may hold words too[; {word-column} %s reads"
            + " that, and %s,%s both].",
        name.apply(read),
        name.apply(rival),
        name.apply(rival),
        name.apply(read),
        name.apply(rival));
  }

  private int headerAt(List<Row> rows, boolean sheet) {
    if (rows.isEmpty() || Boolean.FALSE.equals(options.header())) {
      return -1;
    }
    for (int i = 0; i < Math.min(HEADER_WITHIN, sheet ? rows.size() : rows.size() - 1); i++) {
      Row row = rows.get(i);
      boolean namesGivenColumn =
          row.cells().stream().anyMatch(cell -> isGiven(cell) && !Frequencies.isNumber(cell));
      if (namesGivenColumn || ColumnRoles.isHeader(row)) {
        return i;
      }
    }
    // Titles above a header are prose; a word above it means that there is no header.
    int first =
        (int)
            rows.stream()
                .limit(Math.min(HEADER_WITHIN, rows.size() - 1))
                .takeWhile(row -> row.filled() == 1 && row.text().contains(" "))
                .count();
    Row top = rows.get(first);
    List<Row> below = rows.subList(first + 1, Math.min(SAMPLE, rows.size()));
    int word = ColumnRoles.named(top, ColumnRoles.WORD_NAMES);
    boolean standsOut =
        word >= 0
            && !below.isEmpty()
            && (sheet
                || LetterCase.of(top.cell(word))
                    != LetterCase.usual(below.stream().map(row -> row.cell(word))));
    boolean topsNumbers =
        IntStream.range(0, Math.min(100, top.cells().size()))
            .anyMatch(
                column ->
                    top.filled() > 1
                        && Row.isWord(top.cell(column))
                        && ColumnRoles.mostly(below, column, Frequencies::isNumber));
    return standsOut || topsNumbers || Boolean.TRUE.equals(options.header()) ? first : -1;
  }

  private boolean isGiven(String name) {
    String given = options.wordColumn();
    return given != null
        && (given.equalsIgnoreCase(name) || given.split(",", 2)[0].equalsIgnoreCase(name));
  }

  boolean isFlow(List<Row> sample, boolean spaced) {
    return options.layout() == null
        ? !options.namesColumn() && looksLikeFlow(sample, spaced)
        : options.layout() == Layout.FLOW;
  }

  /** Words beside words may be definitions. They are more words if their order or shape says so. */
  private static boolean looksLikeFlow(List<Row> sample, boolean spaced) {
    List<String> cells = cells(sample);
    if (cells.size() == sample.size()
        || cells.stream().filter(Row::isWord).count() < cells.size() * 0.75) {
      return false;
    }
    if ((ColumnRoles.holdsAlphagrams(sample, 0) || ColumnRoles.holdsAlphagrams(sample, 1))
        && sample.stream().allMatch(row -> row.filled() == 2)) {
      return false;
    }
    if (sample.size() == 1) {
      return !spaced || isOneCase(sample) || LetterCase.of(cells.get(0)) == LetterCase.MIXED;
    }
    if (!isOneCase(sample)) {
      return false;
    }
    boolean alphabetical =
        IntStream.range(1, cells.size())
                .filter(i -> cells.get(i - 1).compareTo(cells.get(i)) > 0)
                .count()
            <= cells.size() / 20;
    boolean wide = sample.stream().anyMatch(row -> row.filled() > 2);
    return alphabetical || (spaced ? LetterCase.of(cells.get(0)) == LetterCase.UPPER : wide);
  }

  private static boolean isOneCase(List<Row> sample) {
    return cells(sample).stream().map(LetterCase::of).distinct().count() == 1;
  }

  private static List<String> cells(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> row.cells().stream())
        .filter(cell -> !cell.isEmpty())
        .limit(10L * SAMPLE)
        .toList();
  }
}
