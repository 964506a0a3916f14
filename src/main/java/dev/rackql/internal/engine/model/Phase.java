package dev.rackql.internal.engine.model;

import java.nio.FloatBuffer;
import java.util.stream.Stream;

/**
 * The model for one phase of the game. Its network predicts the mean and the variance of the spread
 * still to come. A curve turns the lead, in standard deviations, into a chance of winning.
 */
public final class Phase {
  static final int[] WIDTHS = {Features.COUNT, 64, 32, 2};

  public final Network network = new Network(WIDTHS);

  /** The usual value of each amount, and one over its deviation. */
  public final float[] centres = new float[Features.AMOUNTS];

  public final float[] scales = new float[Features.AMOUNTS];
  public WinCurve curve = WinCurve.NORMAL;

  void standardise(float[] inputs) {
    for (int i = 0; i < centres.length; i++) {
      inputs[i] = (inputs[i] - centres[i]) * scales[i];
    }
  }

  int bytes() {
    return Float.BYTES * (arrays().mapToInt(array -> array.length).sum() + 2);
  }

  void writeTo(FloatBuffer numbers) {
    arrays().forEach(numbers::put);
    numbers.put(curve.slope()).put(curve.bend());
  }

  void readFrom(FloatBuffer numbers) {
    arrays().forEach(numbers::get);
    curve = new WinCurve(numbers.get(), numbers.get());
  }

  /** All of its numbers but the curve's, in the order in which they are stored. */
  private Stream<float[]> arrays() {
    return Stream.concat(Stream.of(network.rows()), Stream.of(centres, scales));
  }
}
