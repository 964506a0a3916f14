package dev.rackql.internal.wordlist;

import java.nio.charset.Charset;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Overrides for the guesses that reading a list makes. Null leaves the guess to be made.
 *
 * @param part the file in a zip, the sheet in a workbook, or the list in JSON
 * @param skipLines how many lines of title come first
 * @param wordColumn a header's name or a number from 1, or several with commas between; the other
 *     columns take one, or "none"
 * @param keepNames whether capitalised entries are words
 * @param dropMarks whether {@code ZO#} is the word ZO, as study tools mark those of one lexicon
 *     only
 */
public record ReadOptions(
    @Nullable Charset encoding,
    @Nullable String part,
    @Nullable Layout layout,
    @Nullable Character separator,
    @Nullable Integer skipLines,
    @Nullable Boolean header,
    @Nullable String wordColumn,
    @Nullable String definitionColumn,
    @Nullable String frequencyColumn,
    @Nullable Character decimalMark,
    @Nullable Boolean keepNames,
    boolean dropMarks) {
  public static final ReadOptions GUESS =
      new ReadOptions(null, null, null, null, null, null, null, null, null, null, null, true);

  /** For a list that words are only looked up in, where an entry too many does no harm. */
  public static final ReadOptions MEMBERSHIP =
      new ReadOptions(null, null, null, null, null, null, null, null, null, null, true, true);

  /** Whether it is asked for, or nothing that is asked for rules it out. */
  boolean allowsZyzzyva() {
    return layout == Layout.ZYZZYVA
        || Stream.of(layout, wordColumn, definitionColumn, frequencyColumn)
            .allMatch(Objects::isNull);
  }

  /** Whether it says that the list has columns. */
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
