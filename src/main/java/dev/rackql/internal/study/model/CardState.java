package dev.rackql.internal.study.model;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * What a card's answers add up to.
 *
 * @param memory null for a new card
 * @param streak how many right answers in a row, or if negative, wrong ones
 */
public record CardState(
    @Nullable Fsrs memory,
    @Nullable OffsetDateTime lastAnswered,
    @Nullable OffsetDateTime lastRight,
    int right,
    int wrong,
    int streak) {
  static final CardState NEW = new CardState(null, null, null, 0, 0, 0);

  CardState after(Grade grade, OffsetDateTime at, StudyDays days) {
    Fsrs next =
        memory == null || lastAnswered == null
            ? Fsrs.first(grade)
            : memory.after(grade, days.between(lastAnswered, at));
    return grade.isRight()
        ? new CardState(next, at, at, right + 1, wrong, Math.max(0, streak) + 1)
        : new CardState(next, at, lastRight, right, wrong + 1, Math.min(0, streak) - 1);
  }

  /** Null if it has never been answered. */
  @Nullable Integer daysSince(OffsetDateTime now, StudyDays days) {
    return lastAnswered == null ? null : days.between(lastAnswered, now);
  }

  /** The chance of knowing it now. */
  double recall(OffsetDateTime now, StudyDays days) {
    return memory == null || lastAnswered == null
        ? 0
        : memory.recall(days.between(lastAnswered, now));
  }
}
