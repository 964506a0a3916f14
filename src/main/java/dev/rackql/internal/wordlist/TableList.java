package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Limits;
import dev.rackql.internal.input.table.LetterCase;
import dev.rackql.internal.input.table.Numerals;
import dev.rackql.internal.input.table.Row;
import dev.rackql.internal.input.table.Sample;
import dev.rackql.internal.input.table.Table;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes a word list's entries from a table, which has either one in a row or one in every cell. */
record TableList(Table table, ReadOptions options, ImportReport report, EntryFilter entries) {
  private static final Pattern LEADING_DASH = Pattern.compile("^[-–—:=]( |$)");

  private static final Pattern GAPS = Pattern.compile("[\\h,;]+");

  void read() {
    boolean isFlow =
        options.layout() == null
            ? !options.namesColumn()
                && table.header().isEmpty()
                && !table.hasKeys()
                && looksLikeFlow()
            : options.layout() == Layout.FLOW;
    // The entries are counted first, since holding too many of them could fill the heap.
    long rows =
        table.widths().getCount() - table.titles().size() - (table.header().isEmpty() ? 0 : 1);
    if ((isFlow ? table.widths().getSum() : rows) > Limits.LEXICON_WORDS) {
      throw WordList.tooManyWords();
    }
    table.titles().forEach(this::skipTitle);
    if (!table.header().isEmpty() && !table.hasKeys()) {
      skipTitle(table.header());
    }
    if (options.layout() == null && !options.namesColumn() && hasAnagramGroups()) {
      report.detected("an alphagram and its words on each line");
      table
          .rows(this::skipTitle)
          .forEach(row -> wordsOf(row).skip(1).forEach(word -> entries.add(row.line(), word, "")));
    } else if (isFlow) {
      report.detected("many words a line");
      table.rows(this::skipTitle).forEach(this::addCells);
    } else {
      readColumns(new ColumnRoles(table, options));
    }
  }

  private void skipTitle(Row row) {
    report.skip(row.line(), row.text(), ImportReport.Reason.TITLE);
  }

  private boolean isSpaced() {
    return table.separator() == ' ';
  }

  private void addCells(Row row) {
    row.texts()
        .flatMap(cell -> isSpaced() ? Stream.of(cell.split("[,;]", -1)) : Stream.of(cell))
        .filter(cell -> !cell.isEmpty())
        .forEach(cell -> entries.add(row.line(), cell, ""));
  }

  private static Stream<String> wordsOf(Row row) {
    return GAPS.splitAsStream(row.text());
  }

  /** Whether the rows are like {@code AEINRST: NASTIER RETAINS}. */
  private boolean hasAnagramGroups() {
    Predicate<List<String>> isGroup =
        words ->
            words.size() > 1
                && Words.isInOrder(words.get(0))
                && words.stream()
                    .allMatch(word -> Words.areAnagrams(words.get(0), Words.withoutMarks(word)));
    List<List<String>> rows =
        table.sample().stream().map(row -> wordsOf(row).limit(100).toList()).toList();
    return rows.size() > 1
        && rows.stream().anyMatch(words -> words.size() > 2)
        && Sample.share(rows, isGroup) > 0.9;
  }

  /** Words beside words may be definitions. They are more words if their order or shape says so. */
  private boolean looksLikeFlow() {
    List<Row> sample = table.sample();
    List<String> cells = sample.stream().flatMap(row -> row.texts().limit(100)).toList();
    boolean isWide = sample.stream().anyMatch(row -> row.filled() > 2);
    if (cells.size() == sample.size()
        || Sample.share(cells, Words::isWord)
            < (sample.size() == 1 && !isSpaced() && cells.size() > 3 ? 0.6 : 0.75)
        || ColumnRoles.hasLabels(sample)
        || cells.stream().anyMatch(cell -> Words.hasDot(cell) && Words.isWord(cell))
        || (!isWide
            && (ColumnRoles.holdsAlphagrams(sample, 0)
                || ColumnRoles.holdsAlphagrams(sample, 1)))) {
      return false;
    }
    // Only JSON's arrays have several cells with neither separators nor fixed columns.
    if (table.separator() == Table.NO_SEPARATOR && !table.hasFixedColumns()) {
      return true;
    }
    LetterCase first = LetterCase.of(cells.get(0));
    boolean isOneCase = cells.stream().allMatch(cell -> LetterCase.of(cell) == first);
    if (sample.size() == 1) {
      return !isSpaced() || isOneCase || first == LetterCase.MIXED;
    }
    boolean isAlphabetical =
        IntStream.range(1, cells.size())
                .filter(i -> cells.get(i - 1).compareTo(cells.get(i)) > 0)
                .count()
            <= cells.size() / 20;
    return isOneCase && (isAlphabetical || (isSpaced() ? first == LetterCase.UPPER : isWide));
  }

  private void readColumns(ColumnRoles columns) {
    int word = columns.words.get(0);
    boolean hasPhrases = isSpaced() && columns.words.size() == 1 && hasPhrases(columns);
    int definition =
        hasPhrases && columns.definition == word + 1 ? ColumnRoles.NONE : columns.definition;
    if (columns.isStudyTable) {
      report.detected("a study list with hooks, as Zyzzyva and Aerolith save them");
    }
    report.detected("%s", columns.describe(definition));
    if (columns.isGuessed) {
      entries.expectVariety();
      boolean hasDashes = Sample.mostly(table.sample(), word + 1, LEADING_DASH.asPredicate());
      columns
          .rival()
          .filter(
              rival ->
                  !hasPhrases
                      && !hasDashes
                      && (options.definitionColumn() == null || rival != definition))
          .ifPresent(rival -> warnOfRival(columns.label(word), columns.label(rival)));
    }
    // Unless a later column has another use, a separator in the definition is part of it.
    boolean runsOn =
        !columns.isStudyTable
            && !table.hasKeys()
            && (table.header().isEmpty() || definition == table.header().extent() - 1)
            && definition > Math.max(Collections.max(columns.words), columns.frequency);
    // Among definitions of words in capitals, a line such as "Page 1 of 2" is no entry.
    boolean skipsSentences =
        isSpaced()
            && definition == word + 1
            && Sample.share(table.sample(), row -> isDefinedInCapitals(row, word)) > 0.6;
    table
        .rows(this::skipTitle)
        .map(row -> hasPhrases ? withPhraseJoined(row, word) : row)
        .forEach(
            row -> {
              if (skipsSentences && LetterCase.of(row.text(word)) == LetterCase.MIXED) {
                skipTitle(row);
              } else {
                add(row, columns, runsOn ? textFrom(row, definition) : row.text(definition));
              }
            });
  }

  private static boolean isDefinedInCapitals(Row row, int word) {
    return LetterCase.of(row.text(word)) == LetterCase.UPPER
        && LetterCase.of(row.text(word + 1)) != LetterCase.UPPER;
  }

  private void warnOfRival(String read, String rival) {
    report.warn(
        "the words were read from column %s, but %s may hold words too[; {word-column} set to %s"
            + " reads that, and %s,%s both].",
        read, rival, rival, read, rival);
  }

  /**
   * Whether, in a list that is cut at spaces, text after a word is the rest of a phrase such as
   * "bel canto". It is a definition instead if the other words have such text too, or if it is
   * long, follows a dash, or differs from its word in case.
   */
  private boolean hasPhrases(ColumnRoles columns) {
    int word = columns.words.get(0);
    List<Row> continued =
        table.sample().stream().filter(row -> isText(row.text(word + 1))).toList();
    boolean hasNumbers = table.sample().stream().flatMap(Row::texts).anyMatch(Numerals::isNumber);
    return options.layout() != Layout.COLUMNS
        && !(columns.definition == word + 1
            && (options.definitionColumn() != null || !table.header().isEmpty()))
        && continued.size() <= table.sample().size() * (hasNumbers ? 0.8 : 0.5)
        && Sample.share(continued, row -> isDefinition(row, word)) <= 0.5;
  }

  private static boolean isText(String cell) {
    return !cell.isEmpty() && !Numerals.isNumber(cell);
  }

  private static boolean isDefinition(Row row, int word) {
    String next = row.text(word + 1);
    return IntStream.rangeClosed(word + 1, word + 3).allMatch(i -> isText(row.text(i)))
        || !Character.isLetter(next.charAt(0))
        || isDefinedInCapitals(row, word);
  }

  private static Row withPhraseJoined(Row row, int word) {
    List<String> cells = new ArrayList<>(row.texts().toList());
    int end = word + 1;
    while (isText(row.text(end))) {
      end++;
    }
    if (end > word + 1) {
      cells.set(word, String.join(" ", cells.subList(word, end)));
      cells.subList(word + 1, end).clear();
    }
    return new Row(row.line(), cells);
  }

  private String textFrom(Row row, int column) {
    String between =
        switch (table.separator()) {
          case ' ' -> " ";
          case ':' -> ": ";
          case '–', '—' -> " " + table.separator() + " ";
          default -> ", ";
        };
    String text =
        IntStream.range(column, row.extent()).mapToObj(row::text).collect(joining(between));
    return isSpaced() ? LEADING_DASH.matcher(text).replaceFirst("") : text;
  }

  private void add(Row row, ColumnRoles columns, String definition) {
    List<String> words =
        columns.words.stream().map(row::text).filter(cell -> !cell.isEmpty()).toList();
    for (String word : words.isEmpty() ? List.of("") : words) {
      Matcher studied = Words.STUDIED.matcher(word);
      String bare =
          columns.isStudyTable && options.dropMarks() && studied.matches()
              ? studied.group(1)
              : word;
      entries.add(row.line(), bare, definition, row.cell(columns.frequency));
    }
  }
}
