package dev.rackql.internal.engine.model;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * The model for one phase of the game. Its network tells the mean and the variance of the spread
 * still to come; a curve turns the lead, in those deviations, into a chance of winning.
 */
public final class Phase {
  public static final int[] WIDTHS = {Features.COUNT, 64, 32, 2};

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
    return Float.BYTES * (network.size() + centres.length + scales.length + 2);
  }

  void writeTo(ByteBuffer bytes) {
    network.writeTo(bytes);
    for (float[] part : List.of(centres, scales)) {
      for (float number : part) {
        bytes.putFloat(number);
      }
    }
    bytes.putFloat(curve.slope()).putFloat(curve.bend());
  }

  void readFrom(ByteBuffer bytes) {
    network.readFrom(bytes);
    for (float[] part : List.of(centres, scales)) {
      for (int i = 0; i < part.length; i++) {
        part[i] = bytes.getFloat();
      }
    }
    curve = new WinCurve(bytes.getFloat(), bytes.getFloat());
  }
}
