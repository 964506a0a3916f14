package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.table.ColumnNames;
import dev.rackql.internal.input.table.LetterCase;
import dev.rackql.internal.input.table.Numerals;
import dev.rackql.internal.input.table.Row;
import dev.rackql.internal.input.table.Sample;
import dev.rackql.internal.input.table.Table;
import dev.rackql.internal.wordlist.ReadOptions.Layout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which columns of a table hold the words, the definitions and the frequencies. It goes by
 * the options, or else by the header's names, or else by what the cells look like.
 */
final class ColumnRoles {
  static final int NONE = -1;

  /** These are spelt in alphabetical order, as hooks are. */
  private static final Set<String> PARTS_OF_SPEECH =
      Set.of("n", "v", "a", "r", "adj", "adv", "art", "aux", "int");

  private static final Set<String> LABELS = Set.of("noun", "verb", "adjective", "adverb");

  private final Row header;
  private final List<Row> sample;
  private final int width;

  /** Whether it is a table from Zyzzyva or Aerolith, which has hooks beside marked words. */
  final boolean isStudyTable;

  /** Whether nothing but their looks chose the words from among several columns. */
  final boolean isGuessed;

  final List<Integer> words;
  final int definition;
  final int frequency;

  ColumnRoles(Table table, ReadOptions options) {
    header = table.header();
    sample = table.sample();
    width = Math.max(header.extent(), sample.stream().mapToInt(Row::extent).max().orElse(1));
    int named = named(ColumnNames.WORD);
    int studied = named != NONE || table.separator() == ' ' ? NONE : studiedWords(options);
    int word = named != NONE ? named : studied != NONE ? studied : first(mayHoldWords());
    isStudyTable = studied != NONE;
    isGuessed = width > 1 && named == NONE && !isStudyTable && options.wordColumn() == null;
    words = words(options.wordColumn(), Math.max(0, word));
    boolean hasNames = !header.isEmpty();
    definition =
        given(
            options.definitionColumn(),
            hasNames ? named(ColumnNames.DEFINITION) : first(this::holdsProse));
    frequency =
        given(
            options.frequencyColumn(),
            hasNames
                ? named(ColumnNames.FREQUENCY)
                : first(column -> holdsCounts(column) && !isInDefinition(column, table)));
  }

  private IntStream columns() {
    return IntStream.range(0, Math.min(100, width));
  }

  private int first(IntPredicate test) {
    return columns().filter(test).findFirst().orElse(NONE);
  }

  private int named(Predicate<String> name) {
    return IntStream.range(0, header.extent())
        .filter(i -> name.test(header.text(i)))
        .findFirst()
        .orElse(NONE);
  }

  private List<Integer> words(@Nullable String option, int guess) {
    if (option == null) {
      return List.of(guess);
    }
    boolean isOneName = named(option::equalsIgnoreCase) != NONE;
    return (isOneName ? Stream.of(option) : Stream.of(option.split(",", -1)))
        .map(name -> given(name.strip(), guess))
        .distinct()
        .toList();
  }

  private int given(@Nullable String option, int guess) {
    if (option == null || option.equalsIgnoreCase("none")) {
      return option == null ? guess : NONE;
    }
    int column =
        option.matches("\\d{1,5}") ? Integer.parseInt(option) - 1 : named(option::equalsIgnoreCase);
    if (column < 0 || column >= width) {
      throw BadInputException.of(
          "The list has no column %s. Give a name from its header, or a number from 1 to %s.",
          quote(option), width);
    }
    return column;
  }

  /** A column that repeats a few words, such as "noun", holds labels instead. */
  private IntPredicate mayHoldWords() {
    long[] variety =
        columns()
            .mapToLong(
                column ->
                    Sample.mostly(sample, column, Words::isWord)
                            && Sample.share(sample, row -> row.cell(column) instanceof Boolean)
                                <= 0.5
                            && !holdsAlphagrams(sample, column)
                        ? Sample.column(sample, column).stream().distinct().count()
                        : 0)
            .toArray();
    long most = Arrays.stream(variety).max().orElse(0);
    return column -> variety[column] > 0 && 2 * variety[column] >= most;
  }

  /** Another column that looks as much like words as the one that was guessed. */
  Optional<Integer> rival() {
    IntPredicate isAlike =
        column -> column != words.get(0) && caseOf(column) == caseOf(words.get(0));
    return Optional.of(first(mayHoldWords().and(isAlike))).filter(column -> column != NONE);
  }

  private LetterCase caseOf(int column) {
    return LetterCase.usual(Sample.column(sample, column).stream());
  }

  /** The column of words, if this is a study tool's table. */
  private int studiedWords(ReadOptions options) {
    Predicate<String> isStudied = Words.STUDIED.asMatchPredicate();
    int word =
        columns()
            .filter(column -> Sample.share(sample, row -> isStudied.test(row.text(column))) > 0.6)
            .filter(column -> !holdsAlphagrams(sample, column))
            .boxed()
            .min(Comparator.comparing(this::mayHoldHooks))
            .orElse(NONE);
    boolean isStudy =
        word != NONE
            && (options.layout() == Layout.ZYZZYVA
                || Sample.column(sample, word).stream().anyMatch(Words::hasDot)
                || first(column -> column != word && holdsHooks(column)) != NONE);
    return isStudy ? word : NONE;
  }

  private boolean mayHoldHooks(int column) {
    return Sample.column(sample, column).stream().allMatch(Words::areHooks);
  }

  /** Parts of speech and other codes look like hooks too, so this asks for more evidence. */
  private boolean holdsHooks(int column) {
    List<String> cells = Sample.column(sample, column);
    boolean hasGaps = cells.size() < sample.size();
    return mayHoldHooks(column)
        && cells.stream()
            .anyMatch(cell -> !PARTS_OF_SPEECH.contains(cell) && (hasGaps || cell.length() > 1))
        && (caseOf(column) == LetterCase.LOWER
            || first(other -> other != column && holdsAlphagrams(sample, other)) != NONE);
  }

  /** Study lists put a word's sorted letters beside it, or beside the first of its anagrams. */
  static boolean holdsAlphagrams(List<Row> rows, int column) {
    List<Row> filled = rows.stream().filter(row -> !row.text(column).isEmpty()).toList();
    return Sample.share(filled, row -> isAlphagram(row, column)) > 0.5;
  }

  /** A word whose letters are in order is its own alphagram, which is then taken to come first. */
  private static boolean isAlphagram(Row row, int column) {
    String cell = letters(row, column);
    return Words.isInOrder(cell)
        && Words.isWord(cell)
        && IntStream.range(0, Math.min(10, row.extent()))
            .filter(other -> other > column || !letters(row, other).equals(cell))
            .anyMatch(other -> Words.areAnagrams(cell, letters(row, other)));
  }

  private static String letters(Row row, int column) {
    return Words.withoutMarks(row.text(column)).toLowerCase(Locale.ROOT);
  }

  private boolean holdsProse(int column) {
    int word = words.get(0);
    return !words.contains(column)
        && Sample.mostly(
            sample, column, cell -> column > word ? !Numerals.isNumber(cell) : cell.contains(" "))
        && sample.stream().noneMatch(row -> row.cell(column) instanceof Boolean)
        && !holdsAlphagrams(sample, column)
        && !(isStudyTable
            && (mayHoldHooks(column)
                || Sample.mostly(sample, column, Words.STUDIED.asMatchPredicate())));
  }

  /** Cutting prose into cells leaves a number here and there, in a column that few rows reach. */
  private boolean isInDefinition(int column, Table table) {
    return definition != NONE
        && column > definition
        && table.separator() != '\t'
        && !table.hasFixedColumns()
        && !Sample.holdsNumbers(sample, column);
  }

  /** Whether a column holds parts of speech, so that the rows cannot be just words. */
  static boolean hasLabels(List<Row> rows) {
    return rows.size() > 1
        && IntStream.range(0, 4)
            .anyMatch(
                column ->
                    Sample.share(
                            rows, row -> LABELS.contains(row.text(column).toLowerCase(Locale.ROOT)))
                        > 0.5);
  }

  /** Row numbers, ranks and a study tool's orders are not frequencies. */
  private boolean holdsCounts(int column) {
    IntPredicate countsFrom =
        from ->
            IntStream.range(0, Math.min(Sample.HEAD / 2, sample.size()))
                .allMatch(i -> sample.get(i).text(column).matches("0*" + (from + i) + "\\.?"));
    return !isStudyTable
        && !words.contains(column)
        && Sample.mostly(sample, column, Numerals::isNumber)
        && !countsFrom.test(0)
        && !countsFrom.test(1);
  }

  /** The column's name if it has a simple one, or else its number, as an option would give it. */
  String label(int column) {
    return header.text(column).matches("\\p{L}\\w{0,30}") ? header.text(column) : "" + (column + 1);
  }

  String describe(int definition) {
    if (words.equals(List.of(0)) && definition == NONE && frequency == NONE) {
      return "one word a line";
    }
    return words.stream()
            .map(word -> String.valueOf(word + 1))
            .collect(joining(" and ", "words in column ", ""))
        + (definition == NONE ? "" : ", definitions in column " + (definition + 1))
        + (frequency == NONE ? "" : ", frequencies in column " + (frequency + 1));
  }
}
