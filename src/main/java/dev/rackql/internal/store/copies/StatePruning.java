package dev.rackql.internal.store.copies;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the states to delete. About six stay: the last three, and some of the last month. */
final class StatePruning {
  private static final int USUAL = 6;
  private static final int LATEST = 3;
  private static final int FEWEST_OLDER = 2;
  private static final int MONTH = 31;

  /** Once this many states are needed, none is added for undoing a still earlier change. */
  private static final int FOR_UNDOING = 4;

  private StatePruning() {}

  /** The states come oldest first. {@code lastChange} is what an undo would now take back. */
  static List<KeptState> toDiscard(
      List<KeptState> states, @Nullable String lastChange, Instant now) {
    Set<KeptState> needed =
        new HashSet<>(states.subList(Math.max(0, states.size() - LATEST), states.size()));
    addForUndoing(
        needed, states.stream().filter(state -> days(state, now) <= MONTH).toList(), lastChange);
    List<KeptState> left = new ArrayList<>(states);
    while (left.size() > Math.max(USUAL, needed.size() + FEWEST_OLDER)) {
      left.remove(
          IntStream.range(0, left.size())
              .filter(i -> !needed.contains(left.get(i)))
              .boxed()
              .min(Comparator.comparingDouble(i -> gapWithout(i, left, now)))
              .orElseThrow()
              .intValue());
    }
    return states.stream().filter(state -> !left.contains(state)).toList();
  }

  /** Undoing a change takes the states on both sides of it. */
  private static void addForUndoing(
      Set<KeptState> needed, List<KeptState> states, @Nullable String change) {
    if (change == null || needed.size() >= FOR_UNDOING) {
      return;
    }
    for (KeptState before : states) {
      if (before.isJustBefore(change)) {
        needed.add(before);
        states.stream()
            .filter(state -> state.isJustAfter(change))
            .findFirst()
            .ifPresent(needed::add);
        addForUndoing(needed, states.subList(0, states.indexOf(before) + 1), before.lastChange());
      }
    }
  }

  /** The gap that deleting a state would leave, as a ratio of ages, so older gaps are wider. */
  private static double gapWithout(int index, List<KeptState> states, Instant now) {
    if (days(states.get(index), now) > MONTH) {
      return 0;
    }
    return index == 0
        ? Double.MAX_VALUE
        : (1 + days(states.get(index - 1), now)) / (1 + days(states.get(index + 1), now));
  }

  private static double days(KeptState state, Instant now) {
    return Math.max(0, Duration.between(state.keptAt().toInstant(), now).toSeconds()) / 86_400.0;
  }
}
