package dev.rackql.internal.study.model;

import java.time.OffsetDateTime;
import java.util.Comparator;

/**
 * Where a card's history starts, if that is in Zyzzyva.
 *
 * @param lastAnswerId the answers up to this one came before it, and no longer count
 * @param solution the checksum of the card's words at the time
 */
public record Imported(long id, OffsetDateTime at, Boxed boxed, long lastAnswerId, int solution) {
  /** Of a card's imports, the last in this order counts. */
  public static final Comparator<Imported> BY_FORCE =
      Comparator.comparing((Imported each) -> !each.boxed().isNew())
          .thenComparingLong(Imported::id);

  public Imported at(long row, long lastAnswer) {
    return new Imported(row, at, boxed, lastAnswer, solution);
  }

  /** Whether it is the same import, in whichever database. */
  boolean isSameAs(Imported other) {
    return at.isEqual(other.at) && boxed.equals(other.boxed);
  }

  /** Any answer since would have changed the card's counts. */
  public boolean isAllOf(Card card) {
    return boxed.correct() == card.standing().right()
        && boxed.incorrect() == card.standing().wrong();
  }
}
