package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.board.Move;
import java.util.Comparator;
import java.util.List;

/**
 * What analysis makes of a move.
 *
 * @param value the spread that the mover can expect to gain, in points
 * @param win the chance of winning, in which a tie counts half
 * @param exact whether the value is proven
 * @param line in an endgame, the best play for both sides, from this move on
 */
public record Assessment(
    Move move, double value, double win, Method method, boolean exact, List<Move> line) {
  static final Comparator<Assessment> BEST_FIRST =
      Comparator.comparingDouble(Assessment::win).thenComparingDouble(Assessment::value).reversed();

  /** How it was reached. */
  public enum Method {
    /** Random games, a few turns deep. */
    SIMULATION,
    /** Random games to the end. */
    PLAYOUT,
    /** An endgame search for each tile that the bag may hold. */
    PREENDGAME,
    ENDGAME
  }

  static double outcome(int finalSpread) {
    return (Integer.signum(finalSpread) + 1) / 2.0;
  }
}
