package dev.rackql.internal.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NetworkTest {
  private static final int[] WIDTHS = {3, 12, 6, 1};

  private final SplittableRandom random = new SplittableRandom(1);
  private final Network network = new Network(WIDTHS);
  private final Network gradient = network.zeroed();
  private final Network.Pass pass = new Network.Pass(WIDTHS);

  private float answer(float... inputs) {
    System.arraycopy(inputs, 0, pass.input(), 0, inputs.length);
    return pass.forward(network)[0];
  }

  @Test
  void theGradientIsWhatNudgingEachWeightShows() {
    for (float[] row : network.rows()) {
      for (int i = 0; i < row.length; i++) {
        row[i] = (float) random.nextDouble(-1, 1);
      }
    }
    float before = answer(0.5f, -1, 0);
    pass.backward(network, gradient, 1);
    for (int row = 0; row < network.rows().length; row++) {
      float[] weights = network.rows()[row];
      for (int i = 0; i < weights.length; i++) {
        float weight = weights[i];
        weights[i] += 0.001f;
        assertThat((answer(0.5f, -1, 0) - before) / 0.001f)
            .isCloseTo(gradient.rows()[row][i], within(0.005f));
        weights[i] = weight;
      }
    }
  }

  @Test
  void itLearnsWhatNoStraightLineCould() {
    network.randomize(random);
    var descent = new Adam(network, List.of(gradient));
    for (int step = 0; step < 2000; step++) {
      for (int sample = 0; sample < 32; sample++) {
        float x = (float) random.nextDouble(-1, 1);
        float y = (float) random.nextDouble(-1, 1);
        pass.backward(network, gradient, answer(x, y, 0) - Math.abs(x - y));
      }
      descent.step(0.01f);
    }
    assertThat(answer(0.8f, -0.7f, 0)).isCloseTo(1.5f, within(0.1f));
    assertThat(answer(-0.8f, 0.2f, 0)).isCloseTo(1f, within(0.1f));
    assertThat(answer(0.5f, 0.5f, 0)).isCloseTo(0f, within(0.1f));
  }
}
