package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.Hints;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Overrides for the guesses that reading a list makes. Null leaves the guess to be made.
 *
 * @param wordColumn a header's name or a number from 1, or several with commas between; the other
 *     columns take one, or "none"
 * @param keepNames whether capitalised entries are words
 * @param dropMarks whether {@code ZO#} is the word ZO, as study tools mark those of one lexicon
 *     only
 */
public record ReadOptions(
    Hints hints,
    @Nullable Layout layout,
    @Nullable String wordColumn,
    @Nullable String definitionColumn,
    @Nullable String frequencyColumn,
    @Nullable Boolean keepNames,
    boolean dropMarks) {
  public static final ReadOptions GUESS =
      new ReadOptions(Hints.NONE, null, null, null, null, null, true);

  /** For a list that words are only looked up in, where an entry too many does no harm. */
  public static final ReadOptions MEMBERSHIP =
      new ReadOptions(Hints.NONE, null, null, null, null, true, true);

  /** Whether Zyzzyva's layout is asked for, or at least no option rules it out. */
  boolean allowsZyzzyva() {
    return layout == Layout.ZYZZYVA
        || Stream.of(layout, wordColumn, definitionColumn, frequencyColumn)
            .allMatch(Objects::isNull);
  }

  /** The names, as opposed to numbers, by which the user asked for the columns of words. */
  List<String> names() {
    return Stream.ofNullable(wordColumn)
        .flatMap(option -> Stream.of(option, option.split(",", 2)[0]))
        .filter(name -> !name.matches("[\\d,]*"))
        .toList();
  }

  /** Whether the options say that the list has columns. */
  boolean namesColumn() {
    return Stream.of(wordColumn, definitionColumn, frequencyColumn)
        .anyMatch(name -> name != null && !name.equalsIgnoreCase("none"));
  }

  /** How the words are laid out. */
  public enum Layout {
    /** One word a line, and nothing else. */
    LINES,
    /** One word a row, beside its definition or frequency. */
    COLUMNS,
    /** Many words a line. */
    FLOW,
    JSON,
    HUNSPELL,
    ZYZZYVA
  }
}
