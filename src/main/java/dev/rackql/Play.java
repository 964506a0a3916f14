package dev.rackql;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A move on a board: a play, or from analysis also an exchange or a pass. Immutable. */
public final class Play {
  private final Map<String, Object> row;

  Play(Map<String, Object> row) {
    this.row = row;
  }

  private Object cell(String column) {
    return requireNonNull(row.get(column));
  }

  /**
   * Where its main word starts, {@code 8D} across and {@code D8} down; or {@code exchange} or
   * {@code pass}.
   */
  public String square() {
    return (String) cell("square");
  }

  /** The whole main word in capitals, with blanks in lower case; or the tiles exchanged. */
  public String word() {
    return (String) cell("word");
  }

  /** What it scores. */
  public int score() {
    return (Integer) cell("score");
  }

  /** The tiles that it keeps. */
  public String leave() {
    return (String) cell("leave");
  }

  /**
   * From {@link Rackql#moves}, its equity; from analysis, the spread that it is expected to gain.
   */
  public double value() {
    return ((Number) cell(row.containsKey("value") ? "value" : "equity")).doubleValue();
  }

  /** From analysis, the chance of winning after it, from 0 to 1. */
  public OptionalDouble win() {
    return row.containsKey("win")
        ? OptionalDouble.of(((Number) cell("win")).doubleValue())
        : OptionalDouble.empty();
  }

  /** Whether its value is proven. */
  public boolean isExact() {
    return Boolean.TRUE.equals(row.get("exact"));
  }

  /** In an endgame, the best play for both sides from this move on, for a person to read. */
  public String line() {
    return (String) row.getOrDefault("line", "");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Play play && row.equals(play.row);
  }

  @Override
  public int hashCode() {
    return row.hashCode();
  }

  @Override
  public String toString() {
    return square() + " " + word() + " " + score();
  }
}
