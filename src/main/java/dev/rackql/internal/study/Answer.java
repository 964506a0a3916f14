package dev.rackql.internal.study;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * One answer to a card.
 *
 * @param id its row, or {@link #UNSAVED}
 * @param ticket is the same when it is sent again, graded anew or undone
 * @param solution the checksum of the words that were asked for
 * @param daysSince the days since the card's answer before it, if there was one
 */
record Answer(
    long id,
    long ticket,
    OffsetDateTime at,
    Grade grade,
    @Nullable String typed,
    @Nullable Double seconds,
    int solution,
    @Nullable Integer daysSince) {
  static final long UNSAVED = Long.MAX_VALUE;

  Answer withId(long row) {
    return new Answer(row, ticket, at, grade, typed, seconds, solution, daysSince);
  }

  Answer withDaysSince(@Nullable Integer days) {
    return new Answer(id, ticket, at, grade, typed, seconds, solution, days);
  }
}
