package dev.rackql.internal.study.model;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * One answer to a card.
 *
 * @param id its row, or {@link #UNSAVED}
 * @param ticket identifies it, and stays the same when it is sent again, regraded or undone
 * @param byClock whether its time is what the clock said, and not one that was given with it
 * @param solution the checksum of the words that were asked for
 * @param daysSince the days since the card's answer before it, if there was one
 */
public record Answer(
    long id,
    long ticket,
    OffsetDateTime at,
    boolean byClock,
    Grade grade,
    @Nullable String typed,
    @Nullable Double seconds,
    int solution,
    @Nullable Integer daysSince) {
  public static final long UNSAVED = Long.MAX_VALUE;

  public Answer withId(long row) {
    return new Answer(row, ticket, at, byClock, grade, typed, seconds, solution, daysSince);
  }

  Answer withDaysSince(@Nullable Integer days) {
    return new Answer(id, ticket, at, byClock, grade, typed, seconds, solution, days);
  }

  /** Whether it is the same answer with the same grade, in whichever database. */
  boolean isSameAs(Answer other) {
    return equals(other.withId(id).withDaysSince(daysSince));
  }

  public boolean isAt(OffsetDateTime time, Grade given) {
    return at.isEqual(time) && grade == given;
  }

  /** Whether the two are the same answer, recorded twice by a script that was run twice. */
  public boolean repeats(Answer other) {
    return !byClock && !other.byClock && other.isAt(at, grade);
  }
}
