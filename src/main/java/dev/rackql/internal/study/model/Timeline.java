package dev.rackql.internal.study.model;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Puts a card's answers in order of time, even if the computer's clock was wrong for some of them.
 * The clock is trusted as it stood at the latest answer, so a wrong clock does harm only until it
 * is put right.
 */
final class Timeline {
  /** An answer, and the time that it counts at. */
  record Entry(Answer answer, OffsetDateTime at) {
    boolean isMoved() {
      return !at.isEqual(answer.at());
    }
  }

  private Timeline() {}

  /** The answers come in the order in which they were given, which breaks ties. */
  static List<Entry> of(List<Answer> given) {
    List<Entry> entries =
        new ArrayList<>(given.stream().map(answer -> new Entry(answer, answer.at())).toList());
    int latest = given.size() - 1;
    while (latest >= 0 && !given.get(latest).byClock()) {
      latest--;
    }
    if (latest > 0) {
      List<Entry> clocked = entries.subList(0, latest + 1);
      bringBackFromTheFuture(clocked);
      keepTheClockGoingForward(clocked);
    }
    entries.sort(Comparator.comparing(Entry::at, OffsetDateTime.timeLineOrder()));
    return entries;
  }

  /**
   * An answer that is dated after the latest one counts as given just before the next answer that
   * the clock timed.
   */
  private static void bringBackFromTheFuture(List<Entry> entries) {
    OffsetDateTime limit = entries.get(entries.size() - 1).at;
    OffsetDateTime next = limit;
    for (int i = entries.size() - 1; i >= 0; i--) {
      Answer answer = entries.get(i).answer;
      if (answer.at().isAfter(limit)) {
        entries.set(i, new Entry(answer, next));
      } else if (answer.byClock()) {
        next = answer.at();
      }
    }
  }

  /**
   * An answer from a clock that had been set back counts as given just after the answer before it.
   */
  private static void keepTheClockGoingForward(List<Entry> entries) {
    OffsetDateTime reached = null;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (entry.answer.byClock()) {
        reached = reached != null && entry.at.isBefore(reached) ? reached : entry.at;
        entries.set(i, new Entry(entry.answer, reached));
      }
    }
  }
}
