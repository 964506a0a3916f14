package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.outlook.Network;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/**
 * The model for one phase of the game. Its network tells the mean and the variance of the spread
 * still to come; a curve turns the lead, in those deviations, into a chance of winning.
 */
final class Phase {
  static final int[] WIDTHS = {Features.COUNT, 64, 32, 2};

  /** The logistic curve that is nearest to the normal distribution: its terms in z and z cubed. */
  private static final float[] NORMAL = {1.6f, 0.07f};

  final Network network = new Network(WIDTHS);

  /** The usual value of each amount, and one over its deviation. */
  final float[] centres = new float[Features.AMOUNTS];

  final float[] scales = new float[Features.AMOUNTS];
  final float[] curve = NORMAL.clone();

  void standardise(float[] inputs) {
    for (int i = 0; i < centres.length; i++) {
      inputs[i] = (inputs[i] - centres[i]) * scales[i];
    }
  }

  double win(double z) {
    return 1 / (1 + StrictMath.exp(-z * (curve[0] + curve[1] * z * z)));
  }

  int bytes() {
    return Float.BYTES * (network.size() + parts().mapToInt(part -> part.length).sum());
  }

  void writeTo(ByteBuffer bytes) {
    network.writeTo(bytes);
    for (float[] part : parts().toList()) {
      for (float number : part) {
        bytes.putFloat(number);
      }
    }
  }

  void readFrom(ByteBuffer bytes) {
    network.readFrom(bytes);
    for (float[] part : parts().toList()) {
      for (int i = 0; i < part.length; i++) {
        part[i] = bytes.getFloat();
      }
    }
  }

  private Stream<float[]> parts() {
    return Stream.of(centres, scales, curve);
  }
}
