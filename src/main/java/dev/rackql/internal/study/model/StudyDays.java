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
  /** The day of a time where it was, counted from 1970. */
  public long dayOf(OffsetDateTime time) {
    return time.toLocalDateTime().minusHours(startHour).toLocalDate().toEpochDay();
  }

  /** Travel or a clock set back may reverse the two, which counts as 0. */
  public int between(OffsetDateTime earlier, OffsetDateTime later) {
    return (int) Math.max(0, dayOf(later) - dayOf(earlier));
  }

  /** When the day begins that comes so many after that of the time. */
  public OffsetDateTime startAfter(OffsetDateTime time, long days) {
    return LocalDate.ofEpochDay(dayOf(time) + days)
        .atTime(startHour, 0)
        .atZone(Times.zoneOf(time))
        .toOffsetDateTime();
  }
}
