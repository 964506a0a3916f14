package dev.rackql.internal.wordlist;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.input.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which columns of a table hold the word, the definition and the frequency; -1 for none. */
record ColumnRoles(int word, int definition, int frequency) {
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
    int width =
        Math.max(
            sample.stream().mapToInt(row -> row.cells().size()).max().orElse(1),
            header == null ? 0 : header.cells().size());
    Row names = header != null ? header : new Row(0, List.of());
    int byName = named(names, WORD_NAMES);
    IntPredicate holdsWords =
        column -> mostly(sample, column, Row::isWord) && !holdsAlphagrams(sample, column);
    int word =
        given(
            options.wordColumn(),
            names,
            width,
            byName >= 0 ? byName : Math.max(0, first(width, holdsWords)));
    IntPredicate holdsNumbers =
        column ->
            column != word
                && mostly(sample, column, Frequencies::isNumber)
                && !countsUp(sample, column);
    IntPredicate holdsProse =
        column ->
            column != word
                && mostly(
                    sample,
                    column,
                    cell -> column > word ? !Frequencies.isNumber(cell) : cell.contains(" "));
    int frequency = header != null ? named(names, FREQUENCY_NAMES) : first(width, holdsNumbers);
    int definition = header != null ? named(names, DEFINITION_NAMES) : first(width, holdsProse);
    return new ColumnRoles(
        word,
        given(options.definitionColumn(), names, width, definition),
        given(options.frequencyColumn(), names, width, frequency));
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

  /** Study lists put each word's sorted letters before it. */
  static boolean holdsAlphagrams(List<Row> rows, int column) {
    Function<String, int[]> letters =
        cell -> Row.withoutMarks(cell).toLowerCase(Locale.ROOT).chars().toArray();
    return 2
            * rows.stream()
                .filter(
                    row ->
                        row.cells().size() > column + 1
                            && Arrays.equals(
                                letters.apply(row.cell(column)),
                                IntStream.of(letters.apply(row.cell(column + 1)))
                                    .sorted()
                                    .toArray()))
                .count()
        > rows.size();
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
    return "words in column "
        + (word + 1)
        + (definition < 0 ? "" : ", definitions in column " + (definition + 1))
        + (frequency < 0 ? "" : ", frequencies in column " + (frequency + 1));
  }
}
