package dev.rackql.internal.study;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What a card's answers add up to.
 *
 * @param memory null for a new card
 * @param streak how many right answers in a row, or if negative, wrong ones
 */
record Standing(
    @Nullable Memory memory,
    @Nullable OffsetDateTime lastAnswered,
    @Nullable OffsetDateTime lastRight,
    int right,
    int wrong,
    int streak) {
  static final Standing NEW = new Standing(null, null, null, 0, 0, 0);

  Standing after(Answer answer) {
    Grade grade = answer.grade();
    Memory next =
        memory == null || lastAnswered == null
            ? Memory.first(grade)
            : memory.after(grade, Times.daysBetween(lastAnswered, answer.at()));
    return grade.isRight()
        ? new Standing(next, answer.at(), answer.at(), right + 1, wrong, Math.max(0, streak) + 1)
        : new Standing(next, answer.at(), lastRight, right, wrong + 1, Math.min(0, streak) - 1);
  }

  /** Null if it has never been answered. */
  @Nullable Integer daysSince(OffsetDateTime now) {
    return lastAnswered == null ? null : Times.daysBetween(lastAnswered, now);
  }

  /** The chance of knowing it now. */
  double recall(OffsetDateTime now) {
    return memory == null || lastAnswered == null
        ? 0
        : memory.recall(Times.daysBetween(lastAnswered, now));
  }
}
