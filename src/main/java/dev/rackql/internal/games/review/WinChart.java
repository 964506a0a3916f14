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
 *
 * @param low the value at the bottom of the chart. An even game is halfway to {@code high}.
 */
public record WinChart(boolean isChance, int low, int high, List<Point> points) {
  /** The top of a chart of leads is a multiple of this. */
  private static final int LEAD_STEP = 100;

  /** A turn on the chart, whose value is a chance in percent or a lead in points. */
  public record Point(int turn, double value, String label, boolean isMistake) {}

  public static WinChart of(ReviewedGame reviewed) {
    List<Replay.Step> turns = reviewed.game().turns();
    boolean isChance = turns.stream().anyMatch(step -> chance(reviewed, step) != null);

    List<Point> points = new ArrayList<>();
    for (Replay.Step step : turns) {
      BigDecimal chance = chance(reviewed, step);
      TurnReview review = reviewed.review(step);
      boolean isMistake =
          review != null && (review.isMistake() || !review.opponentCost().isEmpty());
      int lead = lead(reviewed, step);
      if (chance != null) {
        points.add(
            new Point(
                step.turn(), chance.movePointRight(2).doubleValue(), percent(chance), isMistake));
      } else if (!isChance) {
        points.add(new Point(step.turn(), lead, (lead > 0 ? "+" : "") + lead, isMistake));
      }
    }
    double largest =
        points.stream().mapToDouble(point -> Math.abs(point.value)).reduce(1, Math::max);
    int top = LEAD_STEP * (int) Math.ceil(largest / LEAD_STEP);
    return isChance ? new WinChart(true, 0, 100, points) : new WinChart(false, -top, top, points);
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
