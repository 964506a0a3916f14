package dev.rackql.internal.engine.model;

/**
 * Where a game is heading, for one of its players.
 *
 * @param spread the final spread to be expected
 * @param win the chance of winning, in which a tie counts half
 */
public record Prospect(double spread, double win) {
  /** This many points are worth as much as a win, so spread decides only in a settled game. */
  private static final double POINTS_A_GAME = 5000;

  public static final Prospect NOTHING = new Prospect(0, 0);

  public static Prospect ended(double spread) {
    return new Prospect(spread, (Math.signum(spread) + 1) / 2);
  }

  public double utility() {
    return win + spread / POINTS_A_GAME;
  }

  public Prospect plus(Prospect other, double times) {
    return new Prospect(spread + times * other.spread, win + times * other.win);
  }

  public Prospect minus(Prospect other) {
    return plus(other, -1);
  }

  /** The same prospect from the other player's side. */
  public Prospect reversed() {
    return new Prospect(-spread, 1 - win);
  }
}
