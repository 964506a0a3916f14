package dev.rackql.internal.cli.study;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.Quiz;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Reads the times that a user types. A date alone means the hour at which that study day starts.
 */
final class TypedTimes {
  private final Scope scope;
  private @Nullable Integer dayStarts;

  TypedTimes(Scope scope) {
    this.scope = scope;
  }

  OffsetDateTime parse(String typed) {
    return Times.parse(typed, ZoneId.systemDefault(), this::dayStarts);
  }

  private int dayStarts() {
    dayStarts = dayStarts == null ? Quiz.dayStarts(scope) : dayStarts;
    return dayStarts;
  }
}
