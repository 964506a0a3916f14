package dev.rackql.internal.store.copies;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatePruningTest {
  private static final OffsetDateTime START = OffsetDateTime.parse("2026-01-01T09:00Z");

  private final List<KeptState> states = new ArrayList<>();
  private int id;
  private String lastChange;
  private boolean isUntouched;

  private void write(OffsetDateTime at, String change) {
    states.add(new KeptState(++id, at, "", null, change, lastChange, isUntouched));
    lastChange = change == null ? lastChange : change;
    isUntouched = change != null;
    states.removeAll(StatePruning.toDiscard(states, lastChange, at.toInstant()));
  }

  private List<Long> ages(OffsetDateTime now) {
    return states.stream().map(state -> Duration.between(state.keptAt(), now).toDays()).toList();
  }

  @Test
  void dailyStudyKeepsTheLastThreeDaysAndSomeOfAMonth() {
    for (int day = 0; day < 400; day++) {
      write(START.plusDays(day), null);
      List<Long> ages = ages(START.plusDays(day));
      if (day > 31) {
        assertThat(ages).hasSize(6).endsWith(2L, 1L, 0L);
        assertThat(ages.get(0)).as(ages.toString()).isBetween(10L, 31L);
      }
    }
  }

  @Test
  void aBurstOfDeletesPushesNoOldStateOut() {
    IntStream.range(0, 25).forEach(day -> write(START.plusDays(day), null));
    OffsetDateTime now = START.plusDays(25);
    IntStream.range(0, 50).forEach(i -> write(now.plusSeconds(i), "change" + i));
    assertThat(ages(now)).hasSizeBetween(6, 7).startsWith(25L);
    assertThat(states).map(KeptState::undoes).endsWith("change47", "change48", "change49");
  }

  @Test
  void theLastChangeCanBeUndoneForAMonth() {
    var random = new Random(1);
    OffsetDateTime changed = START;
    write(START, "first");
    for (int step = 1; step < 3000; step++) {
      OffsetDateTime now = START.plusHours(8L * step);
      boolean isChange = random.nextInt(step % 600 < 300 ? 2 : 80) == 0;
      changed = isChange ? now : changed;
      write(now, isChange ? "change" + step : null);
      assertThat(states).hasSizeLessThanOrEqualTo(8);
      if (changed.plusDays(30).isAfter(now)) {
        assertThat(states).anyMatch(state -> state.isJustBefore(lastChange));
        assertThat(isUntouched || states.stream().anyMatch(state -> state.isJustAfter(lastChange)))
            .isTrue();
      }
    }
  }
}
