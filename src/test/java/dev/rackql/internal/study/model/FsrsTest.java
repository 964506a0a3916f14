package dev.rackql.internal.study.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.testing.Shared;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FsrsTest {
  @Test
  void everyAnswerAgreesWithTheReferenceToFourPlaces() throws IOException {
    List<List<String>> rows = Shared.table("fsrs.tsv");
    Map<String, Fsrs> cards = new HashMap<>();
    for (List<String> row : rows) {
      Grade grade = Grade.parse(row.get(2));
      int days = Integer.parseInt(row.get(1));
      Fsrs now =
          cards.compute(
              row.get(0), (card, was) -> was == null ? Fsrs.first(grade) : was.after(grade, days));
      assertThat(new double[] {now.stability(), now.difficulty()})
          .as("%s", row)
          .containsExactly(
              new double[] {Double.parseDouble(row.get(3)), Double.parseDouble(row.get(4))},
              within(0.00005));
    }
    assertThat(rows).hasSize(200);
  }

  @Test
  void recallIsNineInTenAfterAsManyDaysAsTheStability() {
    var memory = new Fsrs(40, 5);
    assertThat(memory.recall(0)).isOne();
    assertThat(memory.recall(40)).isCloseTo(0.9, within(1e-12));
    assertThat(memory.daysUntil(memory.recall(123))).isCloseTo(123, within(1e-9));
  }

  @Test
  void noRunOfAnswersLeavesTheBounds() {
    Fsrs best = Fsrs.first(Grade.EASY);
    Fsrs worst = Fsrs.first(Grade.AGAIN);
    for (int i = 0; i < 100; i++) {
      best = best.after(Grade.EASY, 30_000);
      worst = worst.after(Grade.AGAIN, 0);
    }
    assertThat(best).isEqualTo(new Fsrs(36_500, 1));
    assertThat(worst.stability()).isEqualTo(0.001);
    assertThat(worst.difficulty()).isBetween(9.9, 10.0);
  }
}
