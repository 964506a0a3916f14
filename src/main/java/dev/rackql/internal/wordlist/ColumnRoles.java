package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.Row;
import dev.rackql.internal.input.table.LetterCase;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which columns of a table hold words, the definition and the frequency; -1 for none. */
record ColumnRoles(List<Integer> words, int definition, int frequency) {
  static final Set<String> WORD_NAMES =
      names("word words headword entry term lemma spelling mot wort palabra parola woord słowo");
  static final Set<String> DEFINITION_NAMES =
      names(
          "definition definitions def meaning gloss description clue définition bedeutung"
              + " definición significado");
  static final Set<String> FREQUENCY_NAMES =
      names("frequency freq count occurrences fréquence häufigkeit anzahl frecuencia");
  private static final Set<String> OTHER_NAMES =
      names("rank id no score points length alphagram rack blanks notes anagrams combinations");

  private static Set<String> names(String spaced) {
    return Set.of(spaced.split(" "));
  }

  static boolean isNamed(String cell, Set<String> names) {
    return cell.length() < 20
        && names.contains(Row.unquote(Row.trim(cell)).toLowerCase(Locale.ROOT));
  }

  /** Whether a row of several cells names a word column and some other column that lists have. */
  static boolean isHeader(Row row) {
    return row.cells().size() < 100
        && named(row, WORD_NAMES) >= 0
        && (named(row, DEFINITION_NAMES) >= 0
            || named(row, FREQUENCY_NAMES) >= 0
            || named(row, OTHER_NAMES) >= 0
            || row.cells().stream().anyMatch(cell -> cell.contains("_")));
  }

  static int named(Row header, Set<String> names) {
    return first(header.cells().size(), column -> isNamed(header.cell(column), names));
  }

  /** From the options, or else the header's names, or else what the cells look like. */
  static ColumnRoles find(@Nullable Row header, List<Row> sample, ReadOptions options) {
    int width = Math.max(width(sample), header == null ? 0 : header.cells().size());
    Row names = header != null ? header : new Row(0, List.of());
    List<Integer> words = words(options.wordColumn(), names, width, sample);
    int word = words.get(0);
    IntPredicate holdsNumbers =
        column ->
            !words.contains(column)
                && mostly(sample, column, Frequencies::isNumber)
                && !countsUp(sample, column);
    IntPredicate holdsProse =
        column ->
            !words.contains(column)
                && !holdsAlphagrams(sample, column)
                && mostly(
                    sample,
                    column,
                    cell -> column > word ? !Frequencies.isNumber(cell) : cell.contains(" "));
    int frequency = header != null ? named(names, FREQUENCY_NAMES) : first(width, holdsNumbers);
    int definition = header != null ? named(names, DEFINITION_NAMES) : first(width, holdsProse);
    return new ColumnRoles(
        words,
        given(options.definitionColumn(), names, width, definition),
        given(options.frequencyColumn(), names, width, frequency));
  }

  private static List<Integer> words(
      @Nullable String option, Row header, int width, List<Row> sample) {
    if (option != null) {
      boolean isOneName = header.cells().stream().anyMatch(option::equalsIgnoreCase);
      return (isOneName ? Stream.of(option) : Stream.of(option.split(",", -1)))
          .map(name -> given(name.strip(), header, width, 0))
          .distinct()
          .toList();
    }
    int byName = named(header, WORD_NAMES);
    return List.of(byName >= 0 ? byName : wordColumns(sample).stream().findFirst().orElse(0));
  }

  /** Those that might hold the words. One that repeats a few, such as "noun", holds labels. */
  private static List<Integer> wordColumns(List<Row> sample) {
    Map<Integer, Long> variety = new TreeMap<>();
    for (int i = 0; i < Math.min(100, width(sample)); i++) {
      int column = i;
      if (mostly(sample, column, Row::isWord) && !holdsAlphagrams(sample, column)) {
        variety.put(column, sample.stream().map(row -> row.cell(column)).distinct().count());
      }
    }
    long most = variety.values().stream().max(Long::compare).orElse(0L);
    variety.values().removeIf(distinct -> 2 * distinct < most);
    return List.copyOf(variety.keySet());
  }

  static boolean hasWords(List<Row> sample) {
    return !wordColumns(sample).isEmpty();
  }

  /** Another column that looks as much like words as the one that was guessed. */
  Optional<Integer> rival(List<Row> sample) {
    Function<Integer, LetterCase> usual =
        column -> LetterCase.usual(sample.stream().map(row -> row.cell(column)));
    return wordColumns(sample).stream()
        .filter(
            column -> !words.contains(column) && usual.apply(column) == usual.apply(words.get(0)))
        .findFirst();
  }

  private static int width(List<Row> rows) {
    return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(1);
  }

  private static int given(@Nullable String option, Row header, int width, int guess) {
    if (option == null) {
      return guess;
    }
    if (option.equalsIgnoreCase("none")) {
      return -1;
    }
    int column =
        option.matches("\\d{1,5}")
            ? Integer.parseInt(option) - 1
            : first(width, i -> header.cell(i).equalsIgnoreCase(option));
    if (column < 0 || column >= width) {
      throw BadInputException.of(
          "The list has no column %s. Give a name from its header, or a number from 1 to %s.",
          quote(option), width);
    }
    return column;
  }

  private static int first(int width, IntPredicate test) {
    return IntStream.range(0, width).filter(test).findFirst().orElse(-1);
  }

  /** Whether most of the column's filled cells pass. */
  static boolean mostly(List<Row> rows, int column, Predicate<String> test) {
    List<String> cells =
        rows.stream().map(row -> row.cell(column)).filter(cell -> !cell.isEmpty()).toList();
    return 2 * cells.stream().filter(test).count() > cells.size();
  }

  /** Study lists put each word's sorted letters beside it. */
  static boolean holdsAlphagrams(List<Row> rows, int column) {
    return 2 * rows.stream().filter(row -> isAlphagram(row, column)).count() > rows.size();
  }

  private static boolean isAlphagram(Row row, int column) {
    Function<Integer, IntStream> letters =
        at -> Row.withoutMarks(row.cell(at)).toLowerCase(Locale.ROOT).chars();
    int[] cell = letters.apply(column).toArray();
    // A word in order is its own alphagram, which then is taken to come first.
    return Row.isWord(row.cell(column))
        && IntStream.range(0, Math.min(10, row.cells().size()))
            .filter(other -> other > column || !row.cell(other).equals(row.cell(column)))
            .anyMatch(other -> Arrays.equals(cell, letters.apply(other).sorted().toArray()));
  }

  /** Row numbers and ranks are no frequencies. */
  private static boolean countsUp(List<Row> rows, int column) {
    return IntStream.of(0, 1)
        .anyMatch(
            from ->
                IntStream.range(0, rows.size())
                    .allMatch(i -> rows.get(i).cell(column).equals(String.valueOf(from + i))));
  }

  String describe() {
    if (words.equals(List.of(0)) && definition < 0 && frequency < 0) {
      return "one word a line";
    }
    return words.stream()
            .map(word -> String.valueOf(word + 1))
            .collect(joining(" and ", "words in column ", ""))
        + (definition < 0 ? "" : ", definitions in column " + (definition + 1))
        + (frequency < 0 ? "" : ", frequencies in column " + (frequency + 1));
  }
}
