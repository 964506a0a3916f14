package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.model.Prospect;
import java.util.ArrayList;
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

  /** The method that gave the assessment. */
  public enum Method {
    /** By equity alone, because there is no trained model. */
    STATIC,
    /** By the model alone. */
    POSITIONAL,
    /** Random games, a few turns deep. */
    SIMULATION,
    /** Random games to the end. */
    PLAYOUT,
    /** An endgame search for each way that the last tiles may lie. */
    PREENDGAME,
    ENDGAME
  }

  /** Converts a prospect for the player to move in the position. */
  static Assessment of(
      Position position, Move move, Prospect prospect, Method method, boolean exact) {
    double win = Math.max(0, Math.min(1, prospect.win()));
    return new Assessment(
        move, prospect.spread() - position.spread(), win, method, exact, List.of());
  }

  double utility() {
    return new Prospect(value, win).utility();
  }

  /**
   * Sorts the moves, best first. An estimate that gives up many points for a slightly better chance
   * is probably noise, so it ranks lower, and shows no better chance than the move above it.
   */
  static List<Assessment> ranked(List<Assessment> moves) {
    if (moves.stream().allMatch(Assessment::exact)) {
      return moves.stream().sorted(BEST_FIRST).toList();
    }
    return inOrder(
        moves.stream().sorted(Comparator.comparingDouble(each -> -each.utility())).toList());
  }

  /** Keeps the order, and lowers any chance of winning that is above the one before it. */
  static List<Assessment> inOrder(List<Assessment> moves) {
    List<Assessment> capped = new ArrayList<>();
    double ceiling = 1;
    for (Assessment each : moves) {
      capped.add(
          each.win <= ceiling
              ? each
              : new Assessment(each.move, each.value, ceiling, each.method, false, each.line));
      ceiling = Math.min(ceiling, each.win);
    }
    return capped;
  }

  public static double outcome(int finalSpread) {
    return Prospect.ended(finalSpread).win();
  }
}
