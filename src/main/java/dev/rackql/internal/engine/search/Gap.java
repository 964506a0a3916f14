package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.model.Prospect;

/**
 * How far a rival is ahead of a move in a simulation, and how much of that may be luck.
 *
 * @param deviation the standard error of the lead's utility
 * @param pointsDeviation the standard error of its points
 */
record Gap(Prospect lead, double deviation, double pointsDeviation) {
  /** A move that is so many standard errors behind is unlikely to come first. */
  static final double HOPELESS = 2.6;

  private static final double CLEAR = 2;
  private static final double CLEAR_IN_POINTS = 3;
  private static final double BEYOND_DOUBT = 4;
  private static final double MEASURED = 8;

  /** A mistake of so many points, or of so much of the chance of winning, is worth more search. */
  private static final double COSTLY_POINTS = 5;

  private static final double COSTLY_CHANCE = 0.025;

  /**
   * Whether the rival is better. In a game that is nearly decided, luck hides any difference in the
   * chance of winning, so it is also enough to be ahead and to gain clearly more points.
   */
  boolean isClear() {
    return lead.utility() > CLEAR * deviation
        || (lead.utility() > 0 && lead.spread() > CLEAR_IN_POINTS * pointsDeviation);
  }

  boolean isBeyondDoubt() {
    return lead.utility() > BEYOND_DOUBT * deviation;
  }

  /** Whether the points are known well enough to be worth telling. */
  boolean isMeasured() {
    return Math.abs(lead.spread()) > MEASURED * pointsDeviation;
  }

  /** Whether the rival is behind, so that more games could hardly put it clearly ahead. */
  boolean isHarmless() {
    return lead.utility() < 0 && !mayBeCostly();
  }

  boolean mayBeCostly() {
    return lead.utility() > -HOPELESS * deviation
        && (lead.spread() > COSTLY_POINTS || lead.win() > COSTLY_CHANCE);
  }
}
