package dev.rackql.internal.study.model;

import java.time.LocalDate;
import java.time.OffsetDateTime;

/**
 * How time is cut into days of study. A day begins in the small hours, so that a sitting which runs
 * past midnight is all on one day.
 *
 * @param startHour by the local clock
 */
public record StudyDays(int startHour) {
  /** The day of study that a time falls on by its own local clock, counted from 1970. */
  public long dayOf(OffsetDateTime time) {
    return time.toLocalDateTime().minusHours(startHour).toLocalDate().toEpochDay();
  }

  /**
   * The whole days between two times. It is 0 if travel or a clock that was set back has reversed
   * them.
   */
  public int between(OffsetDateTime earlier, OffsetDateTime later) {
    return (int) Math.max(0, dayOf(later) - dayOf(earlier));
  }

  /** The start of the day that comes so many days after that of the time. */
  public OffsetDateTime startAfter(OffsetDateTime time, long days) {
    return LocalDate.ofEpochDay(dayOf(time) + days)
        .atTime(startHour, 0)
        .atZone(Times.zoneOf(time))
        .toOffsetDateTime();
  }
}
