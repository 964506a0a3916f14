package dev.rackql.internal.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.internal.engine.model.WinCurve.Sample;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WinCurveTest {
  private static final WinCurve TRUE = new WinCurve(2.2f, 0.02f);

  private static WinCurve fitted(int count) {
    var random = new Random(1);
    List<Sample> samples =
        random.doubles(count, -2, 2).boxed().toList().stream()
            .map(z -> new Sample(z, random.nextDouble() < TRUE.win(z) ? 1 : 0))
            .toList();
    return WinCurve.NORMAL.fittedTo(samples);
  }

  @Test
  void manyResultsBringItToTheirCurveAndAFewHardlyMoveIt() {
    WinCurve many = fitted(100_000);
    assertThat(List.of(-1.0, 0.3, 0.8, 2.0))
        .allSatisfy(z -> assertThat(many.win(z)).isCloseTo(TRUE.win(z), within(0.02)));
    assertThat(fitted(50).slope()).isCloseTo(WinCurve.NORMAL.slope(), within(0.02f));
  }
}
