package dev.rackql.internal.study.storage;

import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardState;
import dev.rackql.internal.study.model.StudyDays;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * The little that a quiz needs to know of a card to choose the next one. The quiz reads the entry
 * of every card for each choice, so entries hold plain numbers. Times are in epoch milliseconds.
 *
 * @param due {@link Long#MAX_VALUE} if the card has no due time
 * @param last when it was last answered, or else 0
 */
public record QueueEntry(
    long id,
    String deck,
    boolean isNew,
    boolean isMissed,
    long due,
    long last,
    long lastDay,
    double stability) {
  public static QueueEntry of(Card card, StudyDays days) {
    CardState state = card.state();
    double stability = state.memory() == null ? 0 : state.memory().stability();
    return of(
        card.id(),
        card.deck(),
        card.isSetAside(),
        state.streak(),
        stability,
        card.due(),
        state.lastAnswered(),
        days);
  }

  static QueueEntry of(
      long id,
      String deck,
      boolean isSetAside,
      int streak,
      double stability,
      @Nullable OffsetDateTime due,
      @Nullable OffsetDateTime last,
      StudyDays days) {
    return new QueueEntry(
        id,
        deck,
        stability == 0 && !isSetAside,
        streak < 0 && !isSetAside,
        due == null ? Long.MAX_VALUE : Times.millis(due),
        last == null ? 0 : Times.millis(last),
        last == null ? 0 : days.dayOf(last),
        stability);
  }

  /** The same rule as {@link Card#isDue}, on plain numbers. */
  public boolean isDue(long now, long horizon) {
    return due <= now || (last > horizon && due != Long.MAX_VALUE);
  }

  /** Its days since the last answer, over its stability. The higher, the likelier forgotten. */
  public double overdue(long today) {
    return Math.max(0, today - lastDay) / stability;
  }
}
