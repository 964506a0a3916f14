package dev.rackql;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A word of a lexicon, as a query found it. Its text is in lower case. Immutable. */
public final class Word {
  static final List<String> COLUMNS =
      List.of(
          "word",
          "score",
          "blanks",
          "length",
          "alphagram",
          "front_hooks",
          "back_hooks",
          "probability_order",
          "definition",
          "commonness",
          "playability",
          "playability_order",
          "offensive");

  private final List<Object> cells;

  Word(Object[] cells) {
    this.cells = Arrays.asList(cells);
  }

  private Object cell(String column) {
    return cells.get(COLUMNS.indexOf(column));
  }

  /** The word itself. */
  public String word() {
    return (String) cell("word");
  }

  /** What the query's rack earns with it, or its face value if there was no rack. */
  public int score() {
    return (Integer) cell("score");
  }

  /** The letters that the rack's blanks stand for. */
  public String blanks() {
    return (String) cell("blanks");
  }

  /** Its length in tiles. */
  public int length() {
    return (Integer) cell("length");
  }

  /** Its tiles in alphabetical order. */
  public String alphagram() {
    return (String) cell("alphagram");
  }

  /** The letters that make a word when put before it. */
  public String frontHooks() {
    return (String) cell("front_hooks");
  }

  /** The letters that make a word when put after it. */
  public String backHooks() {
    return (String) cell("back_hooks");
  }

  /** Its place among the words of its length, from 1 for the likeliest to be drawn. */
  public int probabilityOrder() {
    return (Integer) cell("probability_order");
  }

  /** Its list's own definition, or one that was added. */
  public Optional<String> definition() {
    return Optional.ofNullable((String) cell("definition"));
  }

  /** From 5 for an everyday word to 0 for an obscure one, where the lexicon can tell. */
  public Optional<Integer> commonness() {
    return Optional.ofNullable((Integer) cell("commonness"));
  }

  /** How often it is the best play in a million turns, once that has been counted. */
  public Optional<Double> playability() {
    return Optional.ofNullable((Number) cell("playability")).map(Number::doubleValue);
  }

  /** Its place among the words of its length, from 1 for the most playable. */
  public Optional<Integer> playabilityOrder() {
    return Optional.ofNullable((Integer) cell("playability_order"));
  }

  /** Whether it is a slur or an obscenity, where the lexicon can tell. */
  public Optional<Boolean> offensive() {
    return Optional.ofNullable((Boolean) cell("offensive"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Word word && cells.equals(word.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  @Override
  public String toString() {
    return word() + " " + score();
  }
}
