package dev.rackql.internal.study.model;

import static java.lang.Math.exp;
import static java.lang.Math.pow;

/**
 * FSRS-6, the Open Spaced Repetition project's model of how well something is remembered.
 *
 * @param stability the days after which the chance of recall has fallen to 0.9
 * @param difficulty from 1 to 10
 */
public record Fsrs(double stability, double difficulty) {
  static final int MOST_DAYS = 36_500;

  /** The model's default weights, w0 to w20. */
  private static final double[] W = {
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542
  };

  private static final double FORGETTING = pow(0.9, -1 / W[20]) - 1;

  public Fsrs {
    stability = Math.max(0.001, Math.min(MOST_DAYS, stability));
    difficulty = Math.max(1, Math.min(10, difficulty));
  }

  static Fsrs first(Grade grade) {
    return new Fsrs(W[grade.number() - 1], firstDifficulty(grade));
  }

  private static double firstDifficulty(Grade grade) {
    return W[4] - exp(W[5] * (grade.number() - 1)) + 1;
  }

  /** The chance of recall, so many whole days after the last answer. */
  double recall(int days) {
    return pow(1 + FORGETTING * days / stability, -W[20]);
  }

  /** The days that it takes for the chance of recall to fall so far. */
  double daysUntil(double recall) {
    return stability * (pow(recall, -1 / W[20]) - 1) / FORGETTING;
  }

  /** After one more answer, so many whole days from the last. */
  Fsrs after(Grade grade, int days) {
    double eased = difficulty - W[6] * (grade.number() - 3) * (10 - difficulty) / 9;
    return new Fsrs(
        days == 0 ? sameDay(grade) : grade.isRight() ? recalled(grade, days) : forgotten(days),
        W[7] * firstDifficulty(Grade.EASY) + (1 - W[7]) * eased);
  }

  private double sameDay(Grade grade) {
    double growth = pow(stability, -W[19]) * exp(W[17] * (grade.number() - 3 + W[18]));
    return stability * (grade.isRight() ? Math.max(1, growth) : growth);
  }

  private double recalled(Grade grade, int days) {
    double ease = grade == Grade.HARD ? W[15] : grade == Grade.EASY ? W[16] : 1;
    double surprise = exp(W[10] * (1 - recall(days))) - 1;
    return stability
        * (1 + exp(W[8]) * (11 - difficulty) * pow(stability, -W[9]) * surprise * ease);
  }

  private double forgotten(int days) {
    double left = W[11] * pow(difficulty, -W[12]) * (pow(stability + 1, W[13]) - 1);
    return Math.min(left * exp(W[14] * (1 - recall(days))), stability / exp(W[17] * W[18]));
  }
}
