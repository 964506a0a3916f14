package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Schedule;
import dev.rackql.internal.study.model.StudyDays;
import dev.rackql.internal.study.storage.CardWriter;
import org.jspecify.annotations.Nullable;

/**
 * Recomputes every card of every lexicon from its history. A setting that is null keeps its value.
 *
 * @param retention the chance of recall at which cards fall due from now on
 * @param dayStarts the hour at which a day begins
 */
public record RescheduleRequest(@Nullable Double retention, @Nullable Integer dayStarts)
    implements Request<RescheduleRequest.Scheduled> {
  /** The result: how many cards there are, and the settings that now hold. */
  public record Scheduled(int cards, Schedule schedule) {}

  public RescheduleRequest {
    if (retention != null && !(retention >= 0.7 && retention <= 0.99)) {
      throw BadInputException.of("{retention} is a number from 0.7 to 0.99.");
    }
    if (dayStarts != null && (dayStarts < 0 || dayStarts > 23)) {
      throw BadInputException.of("{day-starts} is an hour from 0 to 23.");
    }
  }

  @Override
  public Scheduled run(Scope scope) {
    return CardWriter.write(
        scope,
        (writer, words) -> {
          Schedule old = writer.tables.schedule();
          var schedule =
              new Schedule(
                  requireNonNullElse(retention, old.retention()),
                  dayStarts == null ? old.days() : new StudyDays(dayStarts));
          if (retention != null || dayStarts != null) {
            writer.tables.setSchedule(schedule, scope.now());
          }
          return new Scheduled(writer.recomputeAll(), schedule);
        });
  }
}
