package dev.rackql.internal.engine.search;

/**
 * A move that was played, beside the best legal one that analysis found.
 *
 * @param isClear whether the rival is better by more than the noise of the method
 */
public record Comparison(Assessment played, Assessment rival, boolean isClear, Replies replies) {
  /**
   * A search that was cut short is often wrong by up to this many points, and the model by more.
   */
  private static final double UNPROVEN_NOISE = 5;

  private static final double MODEL_NOISE = 10;

  /** The same for the chance of winning, where it is the mean of many endgames. */
  private static final double CHANCE_NOISE = 0.1;

  /** Compares two values that came from a search, or from the model alone. */
  static Comparison searched(Assessment played, Assessment rival) {
    return new Comparison(played, rival, isClear(played, rival), Replies.NONE);
  }

  private static boolean isClear(Assessment played, Assessment rival) {
    if (played.exact() && rival.exact()) {
      return Assessment.BEST_FIRST.compare(rival, played) < 0;
    }
    double points = rival.value() - played.value();
    double chance = rival.win() - played.win();
    return switch (played.method()) {
      case PREENDGAME -> chance > CHANCE_NOISE || (points > UNPROVEN_NOISE && chance >= 0);
      case ENDGAME -> points > UNPROVEN_NOISE;
      default -> points > MODEL_NOISE && chance >= 0;
    };
  }

  /** Whether both values are proven. */
  public boolean isExact() {
    return played.exact() && rival.exact();
  }
}
