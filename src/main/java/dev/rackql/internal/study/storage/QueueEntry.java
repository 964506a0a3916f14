package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;

import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardState;
import dev.rackql.internal.study.model.StudyDays;
import dev.rackql.internal.study.model.Times;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.impl.DSL;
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

  private static QueueEntry of(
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

  /**
   * Reads the entries of a lexicon's stored cards, in order of id. An index holds just these
   * columns.
   */
  static List<QueueEntry> read(WordTable words, long lastId, StudyDays days) {
    List<QueueEntry> queue = new ArrayList<>();
    Map<String, String> decks = new HashMap<>();
    for (long from = 1; from <= lastId; from += StudyTable.PAGE) {
      StudyTable.forEachRow(
          words
              .publicSql()
              .select(
                  CARDS.ID,
                  CARDS.DECK,
                  CARDS.SET_ASIDE,
                  CARDS.STREAK,
                  CARDS.STABILITY,
                  CARDS.DUE,
                  CARDS.LAST_ANSWERED)
              .from(DSL.table("{0} use index (cards_for_quiz)", CARDS))
              .where(
                  CARDS.LEXICON.eq(words.lexicon().name()),
                  CARDS.ID.between(from, from + StudyTable.PAGE - 1)),
          row ->
              queue.add(
                  of(
                      row.getLong(1),
                      decks.computeIfAbsent(row.getString(2), name -> name),
                      row.getBoolean(3),
                      row.getInt(4),
                      row.getDouble(5),
                      StudyTable.time(row, 6),
                      StudyTable.time(row, 7),
                      days)));
    }
    return queue;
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
