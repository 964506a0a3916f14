package dev.rackql.internal.engine.model;

import java.util.List;

/** Turns a lead, in standard deviations of the spread to come, into a chance of winning. */
public record WinCurve(float slope, float bend) {
  /** The curve that is nearest to the normal distribution. */
  static final WinCurve NORMAL = new WinCurve(1.6f, 0.07f);

  /** How firmly a fit is held to the curve that it starts from: about as by a thousand games. */
  private static final double INERTIA = 1000;

  private static final int SWEEPS = 30;

  /** A lead in standard deviations, and the result: 1 for a win, and a half for a tie. */
  public record Sample(double z, double won) {}

  double win(double z) {
    return 1 / (1 + StrictMath.exp(-z * (slope + bend * z * z)));
  }

  /** Logistic regression by Newton's method, a term at a time. */
  public WinCurve fittedTo(List<Sample> samples) {
    WinCurve fit = this;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      fit = new WinCurve(fit.step(samples, 1, fit.slope, slope), fit.bend);
      fit = new WinCurve(fit.slope, fit.step(samples, 3, fit.bend, bend));
    }
    return fit;
  }

  /** One Newton step for a term. It stays at 0 or more, or a greater lead would win less often. */
  private float step(List<Sample> samples, int power, float term, float start) {
    double inertia = INERTIA * power * power;
    double gradient = inertia * (term - start);
    double curvature = inertia;
    for (Sample each : samples) {
      double win = win(each.z);
      double input = power == 1 ? each.z : each.z * each.z * each.z;
      gradient += (win - each.won) * input;
      curvature += win * (1 - win) * input * input;
    }
    return (float) Math.max(0, term - gradient / curvature);
  }
}
