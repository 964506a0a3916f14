package dev.rackql.internal.engine.model;

import dev.rackql.internal.engine.game.Aftermath;

/** Asks the model what follows from a move. For one thread. */
public final class Forecaster {
  /**
   * What one unit of the network's two outputs stands for: points, and for each phase a factor of e
   * in the variance. They scale the noise in both to about 1, so that training weighs both alike.
   */
  public static final float POINTS = 20;

  private static final float[] SPREADING = {0.25f, 1};

  /** What it costs that the opponent moves next, and the variance for each tile still to play. */
  private static final double TURN = 13;

  private static final double VARIANCE_A_TILE = 80;

  private final BoardModel model;
  private final Features features;
  private final Network.Pass pass;

  /** The mean and the variance of the spread still to come, for the player who has just moved. */
  public record Forecast(int phase, double mean, double variance) {
    public double z(int lead) {
      return (lead + mean) / Math.sqrt(variance);
    }
  }

  public Forecaster(BoardModel model, Features features) {
    this.model = model;
    this.features = features;
    this.pass = new Network.Pass(Phase.WIDTHS);
  }

  public static float spreading(int phase) {
    return SPREADING[phase];
  }

  /** The prospect for the player who has just moved, and now has this lead. */
  public Prospect prospect(Aftermath after, int lead) {
    Forecast forecast = forecast(after);
    return new Prospect(
        lead + forecast.mean(), model.phases.get(forecast.phase()).curve.win(forecast.z(lead)));
  }

  public Forecast forecast(Aftermath after) {
    int number = BoardModel.phaseOf(after);
    Phase phase = model.phases.get(number);
    double kept = features.write(after, pass.input());
    phase.standardise(pass.input());
    float[] answers = pass.forward(phase.network);
    int tiles = after.unseen().size() + after.leave().size();
    return new Forecast(
        number,
        kept - TURN + POINTS * answers[0],
        VARIANCE_A_TILE * tiles * StrictMath.exp(SPREADING[number] * answers[1]));
  }

  /** The last forecast's buffers, for training. */
  public Network.Pass pass() {
    return pass;
  }
}
