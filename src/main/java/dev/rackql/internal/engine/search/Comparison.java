package dev.rackql.internal.engine.search;

/**
 * A move that was played, beside the best legal one that analysis found.
 *
 * @param isClear whether the rival is better by more than the noise of the method
 */
public record Comparison(Assessment played, Assessment rival, boolean isClear, Replies replies) {
  /** A search that was cut short is often wrong by up to this many points. */
  private static final double UNPROVEN_NOISE = 10;

  /** Compares two values that came from a search. */
  static Comparison searched(Assessment played, Assessment rival) {
    boolean isClear =
        (played.exact() && rival.exact())
            ? Assessment.BEST_FIRST.compare(rival, played) < 0
            : rival.value() - played.value() > UNPROVEN_NOISE && rival.win() >= played.win();
    return new Comparison(played, rival, isClear, Replies.NONE);
  }

  /** Whether both values are proven. */
  public boolean isExact() {
    return played.exact() && rival.exact();
  }
}
