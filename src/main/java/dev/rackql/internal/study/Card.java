package dev.rackql.internal.study;

import dev.rackql.internal.store.WordTable;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table of cards.
 *
 * @param solution the checksum of the words that answer it
 * @param formerly its {@link Question#place} before it was last moved
 * @param due null while it is new, or set aside
 */
record Card(
    long id,
    Question question,
    String deck,
    int solution,
    OffsetDateTime solutionSince,
    @Nullable String formerly,
    Standing standing,
    @Nullable OffsetDateTime due) {
  /** A card is known if it was right last time, and is at least this likely to be right now. */
  private static final double KNOWN = 0.8;

  static Card unasked(long id, Question question, String deck, int solution, OffsetDateTime now) {
    return new Card(id, question, deck, solution, now, null, Standing.NEW, null);
  }

  Card with(Standing reached, @Nullable OffsetDateTime next) {
    return new Card(id, question, deck, solution, solutionSince, formerly, reached, next);
  }

  Card inDeck(String name) {
    return new Card(id, question, name, solution, solutionSince, formerly, standing, due);
  }

  /** Under a question that takes the place of an earlier one. */
  Card asking(Question later, Question earlier) {
    return new Card(id, later, deck, solution, solutionSince, earlier.place(), standing, due);
  }

  /** As the lexicon now answers it. */
  Card solvedBy(WordTable words, OffsetDateTime now) {
    int present = Solution.of(question, words).checksum();
    return present == solution
        ? this
        : new Card(id, question, deck, present, now, formerly, standing, due);
  }

  boolean isSetAside() {
    return solution == Solution.NONE;
  }

  boolean isNew() {
    return standing.memory() == null && !isSetAside();
  }

  /** A last answer that is dated in the future must not keep the card away until then. */
  boolean isDue(OffsetDateTime now) {
    OffsetDateTime last = standing.lastAnswered();
    return due != null
        && (!due.isAfter(now) || (last != null && Slot.millis(last) > Times.horizon(now)));
  }

  boolean isKnown(OffsetDateTime now, StudyDays days) {
    boolean hasChanged = solutionSince.equals(due);
    return !isSetAside()
        && !hasChanged
        && standing.streak() >= 0
        && standing.recall(now, days) >= KNOWN;
  }

  /** Null stands for every deck. */
  boolean isIn(@Nullable String name) {
    return name == null || deck.equalsIgnoreCase(name);
  }
}
