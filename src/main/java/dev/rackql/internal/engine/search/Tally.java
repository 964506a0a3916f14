package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.model.Prospect;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's results for one candidate. They start from the model's prospect. Each game shows
 * how that changed at each stage: with the reply, the next turn, and the rest. A stage's mean
 * change counts only as far as it stands out from its noise, so a lucky candidate is not taken for
 * a good one.
 */
final class Tally {
  static final int STAGES = 3;

  /** Until games have shown their own noise, the usual noise counts as this many games. */
  private static final int USUAL_WEIGHT = 12;

  /**
   * How far a stage can be trusted.
   *
   * @param deviation the standard deviation of one game's change relative to other candidates, in
   *     points
   * @param games how many games it takes to know as much as the model does
   */
  record Noise(double deviation, double games) {}

  final Move move;
  private final int number;
  private final Prospect prior;
  private final Noise[] noise;
  private final Prospect[] sums = new Prospect[STAGES];
  private final int[] games = new int[STAGES];

  /** By stage and candidate, the sums of its change in utility times the other's. */
  private final double[][] products;

  private @Nullable Tally beatenBy;
  private Prospect behind = Prospect.NOTHING;

  Tally(Move move, int number, int candidates, Prospect prior, Noise... noise) {
    this.move = move;
    this.number = number;
    this.prior = prior;
    this.noise = noise;
    this.products = new double[STAGES][candidates];
    Arrays.fill(sums, Prospect.NOTHING);
  }

  /** Adds one game's changes, for as many stages as were played. */
  void add(List<Prospect> changes) {
    for (int stage = 0; stage < changes.size(); stage++) {
      sums[stage] = sums[stage].plus(changes.get(stage), 1);
      games[stage]++;
    }
  }

  /** Notes how this candidate and another, or itself, varied together in one game. */
  void pair(List<Prospect> changes, Tally other, List<Prospect> others) {
    for (int stage = 0; stage < changes.size(); stage++) {
      products[stage][other.number] += changes.get(stage).utility() * others.get(stage).utility();
    }
  }

  /** A dropped candidate is measured from its rival, as its few draws may have favoured all. */
  Prospect estimate() {
    if (beatenBy != null) {
      return beatenBy.estimate().minus(behind);
    }
    Prospect estimate = prior;
    for (int stage = 0; stage < STAGES; stage++) {
      estimate = estimate.plus(sums[stage], 1 / (games[stage] + noise[stage].games()));
    }
    return estimate;
  }

  double utility() {
    return estimate().utility();
  }

  void loseTo(Tally leader) {
    behind = leader.estimate().minus(estimate());
    beatenBy = leader;
  }

  /**
   * The standard deviation of the change that more games may make to the gap between two candidates
   * that had the same draws.
   *
   * @param point what a point is worth in utility
   */
  double gapDeviation(Tally other, double moreGames, double point) {
    double variance = 0;
    for (int stage = 0; stage < STAGES; stage++) {
      double known = games[stage] + noise[stage].games();
      variance += variance(other, stage, point) * (1 / known - 1 / (known + moreGames));
    }
    return Math.sqrt(variance);
  }

  /** How far this candidate is ahead of another that had the same draws. */
  Gap gapTo(Tally other, double point) {
    double pointsVariance = 0;
    for (int stage = 0; stage < STAGES; stage++) {
      pointsVariance +=
          2 * Math.pow(noise[stage].deviation(), 2) / (games[stage] + noise[stage].games());
    }
    return new Gap(
        estimate().minus(other.estimate()),
        gapDeviation(other, Double.POSITIVE_INFINITY, point),
        Math.sqrt(pointsVariance));
  }

  private double variance(Tally other, int stage, double point) {
    double gap = sums[stage].minus(other.sums[stage]).utility();
    double squares =
        products[stage][number]
            + other.products[stage][other.number]
            - 2 * products[stage][other.number]
            - gap * gap / Math.max(1, games[stage]);
    double usual = 2 * Math.pow(noise[stage].deviation() * point, 2);
    return (Math.max(0, squares) + USUAL_WEIGHT * usual) / (games[stage] + USUAL_WEIGHT);
  }
}
