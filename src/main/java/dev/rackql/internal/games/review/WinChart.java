package dev.rackql.internal.games.review;

import dev.rackql.internal.engine.notation.Replay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points of a chart of a game: the first player's chance of winning after each turn, or their
 * lead if the review gives no chances.
 */
public record WinChart(boolean isChance, List<Point> points) {
  /** The top of the chart is this lead, or the game's largest lead if that is more. */
  private static final int LEAST_SCALE = 100;

  /** A turn on the chart. Its height is 0 if the second player has won, and 1 if the first has. */
  public record Point(int turn, double height, String label, boolean isMistake) {}

  public static WinChart of(ReviewedGame reviewed) {
    List<Replay.Step> turns = reviewed.game().turns();
    boolean isChance = turns.stream().anyMatch(step -> chance(reviewed, step) != null);
    int scale =
        turns.stream()
            .mapToInt(step -> Math.abs(lead(reviewed, step)))
            .reduce(LEAST_SCALE, Math::max);
    List<Point> points = new ArrayList<>();
    for (Replay.Step step : turns) {
      BigDecimal chance = chance(reviewed, step);
      TurnReview review = reviewed.review(step);
      boolean isMistake = review != null && review.isMistake();
      int lead = lead(reviewed, step);
      if (chance != null) {
        points.add(new Point(step.turn(), chance.doubleValue(), percent(chance), isMistake));
      } else if (!isChance) {
        points.add(
            new Point(
                step.turn(), 0.5 + lead / (2.0 * scale), (lead > 0 ? "+" : "") + lead, isMistake));
      }
    }
    return new WinChart(isChance, points);
  }

  static String percent(BigDecimal share) {
    return share.movePointRight(2).setScale(1, RoundingMode.HALF_EVEN) + "%";
  }

  private static @Nullable BigDecimal chance(ReviewedGame reviewed, Replay.Step step) {
    TurnReview review = reviewed.review(step);
    BigDecimal own = review == null ? null : review.winAfter();
    return own == null || step.event().seat() == 0 ? own : BigDecimal.ONE.subtract(own);
  }

  private static int lead(ReviewedGame reviewed, Replay.Step step) {
    int own = step.before().spread() + (reviewed.game().isWithdrawn(step) ? 0 : step.score());
    return step.event().seat() == 0 ? own : -own;
  }
}
