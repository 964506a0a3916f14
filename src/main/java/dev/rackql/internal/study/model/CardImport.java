package dev.rackql.internal.study.model;

import java.time.OffsetDateTime;
import java.util.Comparator;

/**
 * The state that a card had in Zyzzyva when it was imported. The card's history starts from it.
 *
 * @param lastAnswerId the answers up to this one came before it, and no longer count
 * @param solution the checksum of the card's words at the time
 */
public record CardImport(
    long id, OffsetDateTime at, CardboxEntry cardbox, long lastAnswerId, int solution) {
  /** Of a card's imports, the last in this order counts. */
  public static final Comparator<CardImport> BY_PRECEDENCE =
      Comparator.comparing((CardImport each) -> !each.cardbox().isNew())
          .thenComparingLong(CardImport::id);

  public CardImport at(long row, long lastAnswer) {
    return new CardImport(row, at, cardbox, lastAnswer, solution);
  }

  /** Whether it is the same import, in whichever database. */
  boolean isSameAs(CardImport other) {
    return at.isEqual(other.at) && cardbox.equals(other.cardbox);
  }

  /**
   * Whether the card has had no answer since this import. Any answer would have changed its counts.
   */
  public boolean isAllOf(Card card) {
    return cardbox.correct() == card.state().right() && cardbox.incorrect() == card.state().wrong();
  }
}
