package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.outlook.Network;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The model for one phase of the game. Its network tells the mean and the variance of the spread
 * still to come; a curve turns the lead, in those deviations, into a chance of winning.
 */
final class Phase {
  static final int[] WIDTHS = {Features.COUNT, 64, 32, 2};

  final Network network = new Network(WIDTHS);

  /** The usual value of each amount, and one over its deviation. */
  final float[] centres = new float[Features.AMOUNTS];

  final float[] scales = new float[Features.AMOUNTS];
  WinCurve curve = WinCurve.NORMAL;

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
