package dev.rackql.internal.engine.player;

/**
 * Where a game is heading, for one of its players.
 *
 * @param spread the final spread to be expected
 * @param win the chance of winning, in which a tie counts half
 */
record Prospect(double spread, double win) {
  /** So many points are worth as much as the game. They decide where it is as good as over. */
  private static final double POINTS_A_GAME = 5000;

  static final Prospect NOTHING = new Prospect(0, 0);

  static Prospect ended(double spread) {
    return new Prospect(spread, (Math.signum(spread) + 1) / 2);
  }

  double utility() {
    return win + spread / POINTS_A_GAME;
  }

  Prospect plus(Prospect other, double times) {
    return new Prospect(spread + times * other.spread, win + times * other.win);
  }

  Prospect minus(Prospect other) {
    return plus(other, -1);
  }

  /** For the other player. */
  Prospect reversed() {
    return new Prospect(-spread, 1 - win);
  }
}
