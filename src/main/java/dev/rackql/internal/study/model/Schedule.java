package dev.rackql.internal.study.model;

import java.time.LocalTime;

/**
 * The row of {@code study_settings}.
 *
 * @param retention the chance of recall at which a card falls due
 */
public record Schedule(double retention, StudyDays days) {
  public String describe() {
    return "a retention of %s. A day starts at %s"
        .formatted(retention, LocalTime.of(days.startHour(), 0));
  }
}
