package dev.rackql.internal.study;

import java.time.OffsetDateTime;

/**
 * Where a card's history starts, if that is in Zyzzyva.
 *
 * @param lastAnswerId the answers up to this one came before it, and no longer count
 * @param solution the checksum of the card's words at the time
 */
record Imported(long id, OffsetDateTime at, Boxed boxed, long lastAnswerId, int solution) {
  /** Any answer since would have changed the card's counts. */
  boolean isAllOf(Card card) {
    return boxed.correct() == card.standing().right()
        && boxed.incorrect() == card.standing().wrong();
  }
}
