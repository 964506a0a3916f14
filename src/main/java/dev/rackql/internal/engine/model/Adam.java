package dev.rackql.internal.engine.model;

import java.util.Arrays;
import java.util.List;

/** The gradient descent that trains a {@link Network} (Kingma and Ba, "Adam", 2015). */
public final class Adam {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.998f;
  private static final float FLOOR = 1e-6f;

  private final float[][] weights;
  private final float[][] means;
  private final float[][] squares;
  private final List<float[][]> gradients;
  private float meanBias = 1;
  private float squareBias = 1;

  /** The gradient is the sum of these parts, taken in their order. */
  public Adam(Network network, List<Network> gradients) {
    this.weights = network.rows();
    this.means = network.zeroed().rows();
    this.squares = network.zeroed().rows();
    this.gradients = gradients.stream().map(Network::rows).toList();
  }

  /** Takes a step, and clears the gradient. */
  public void step(float rate) {
    meanBias *= MOMENTUM;
    squareBias *= MEMORY;
    float stride = rate * (float) Math.sqrt(1 - squareBias) / (1 - meanBias);
    for (int row = 0; row < weights.length; row++) {
      float[] slopes = gather(row);
      float[] mean = means[row];
      float[] square = squares[row];
      float[] weight = weights[row];
      for (int i = 0; i < slopes.length; i++) {
        // The floor also keeps a dead unit's averages from decaying into slow, denormal numbers.
        float slope = slopes[i] + FLOOR * weight[i];
        mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slope;
        square[i] = MEMORY * square[i] + (1 - MEMORY) * (slope * slope + 1);
        weight[i] -= stride * mean[i] / (float) Math.sqrt(square[i]);
      }
      Arrays.fill(slopes, 0);
    }
  }

  private float[] gather(int row) {
    float[] sum = gradients.get(0)[row];
    for (float[][] part : gradients.subList(1, gradients.size())) {
      float[] slopes = part[row];
      for (int i = 0; i < sum.length; i++) {
        sum[i] += slopes[i];
      }
      Arrays.fill(slopes, 0);
    }
    return sum;
  }
}
