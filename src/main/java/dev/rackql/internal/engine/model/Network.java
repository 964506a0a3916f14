package dev.rackql.internal.engine.model;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A small neural network: a multilayer perceptron with ReLU hidden units. Threads may share one
 * while nothing changes its weights. It adds in a fixed order, so every machine gets the same
 * result.
 */
public final class Network {
  private final int[] widths;

  /** By layer, then by input, what that adds to each unit. Each layer's last row is its bias. */
  private final float[][][] weights;

  /** Starts with every weight at zero. The first width is that of the input. */
  public Network(int... widths) {
    this.widths = widths.clone();
    weights = new float[widths.length - 1][][];
    Arrays.setAll(weights, layer -> new float[widths[layer] + 1][widths[layer + 1]]);
  }

  /** Another of the same shape, with every weight at zero. */
  public Network zeroed() {
    return new Network(widths);
  }

  /** Sets random starting weights. The last layer's stay zero, so the first outputs are zero. */
  public void randomize(SplittableRandom random) {
    for (int layer = 0; layer < weights.length - 1; layer++) {
      double reach = Math.sqrt(3.0 / widths[layer]);
      for (int input = 0; input < widths[layer]; input++) {
        float[] row = weights[layer][input];
        for (int unit = 0; unit < row.length; unit++) {
          row[unit] = (float) random.nextDouble(-reach, reach);
        }
      }
    }
  }

  /** The rows of weights themselves, in a fixed order. */
  float[][] rows() {
    return Arrays.stream(weights).flatMap(Arrays::stream).toArray(float[][]::new);
  }

  /** The buffers for one evaluation at a time, of any network of one shape. For one thread. */
  public static final class Pass {
    private final float[][] units;
    private final float[][] errors;

    public Pass(int... widths) {
      units = Arrays.stream(widths).mapToObj(float[]::new).toArray(float[][]::new);
      errors = Arrays.stream(widths).mapToObj(float[]::new).toArray(float[][]::new);
    }

    public float[] input() {
      return units[0];
    }

    public float[] forward(Network network) {
      for (int layer = 0; layer < units.length - 1; layer++) {
        float[][] rows = network.weights[layer];
        float[] in = units[layer];
        float[] out = units[layer + 1];
        System.arraycopy(rows[in.length], 0, out, 0, out.length);
        for (int input = 0; input < in.length; input++) {
          if (isLive(layer, input)) {
            add(out, in[input], rows[input]);
          }
        }
      }
      return units[units.length - 1];
    }

    /** Backpropagates the errors of the last {@link #forward}, and adds them to the gradient. */
    public void backward(Network network, Network gradient, float... answerErrors) {
      System.arraycopy(answerErrors, 0, errors[errors.length - 1], 0, answerErrors.length);
      for (int layer = units.length - 2; layer >= 0; layer--) {
        float[] in = units[layer];
        float[] outputErrors = errors[layer + 1];
        add(gradient.weights[layer][in.length], 1, outputErrors);
        for (int input = 0; input < in.length; input++) {
          boolean live = isLive(layer, input);
          if (live) {
            add(gradient.weights[layer][input], in[input], outputErrors);
          }
          errors[layer][input] =
              live && layer > 0 ? dot(network.weights[layer][input], outputErrors) : 0;
        }
      }
    }

    private boolean isLive(int layer, int unit) {
      return layer == 0 ? units[0][unit] != 0 : units[layer][unit] > 0;
    }

    private static void add(float[] sums, float factor, float[] row) {
      for (int i = 0; i < sums.length; i++) {
        sums[i] += factor * row[i];
      }
    }

    private static float dot(float[] one, float[] other) {
      float sum = 0;
      for (int i = 0; i < one.length; i++) {
        sum += one[i] * other[i];
      }
      return sum;
    }
  }
}
