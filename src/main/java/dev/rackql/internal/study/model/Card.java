package dev.rackql.internal.study.model;

import dev.rackql.internal.store.lexicon.WordTable;
import java.time.OffsetDateTime;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table of cards.
 *
 * @param solution the checksum of the words that answer it
 * @param formerly its {@link Question#place} before it was last moved
 * @param movedAt when it last went to another deck
 * @param due null while it is new, or set aside
 */
public record Card(
    long id,
    Question question,
    String deck,
    int solution,
    OffsetDateTime solutionSince,
    @Nullable String formerly,
    @Nullable OffsetDateTime movedAt,
    Standing standing,
    @Nullable OffsetDateTime due) {
  /** A card is known if it was right last time, and is at least this likely to be right now. */
  private static final double KNOWN = 0.8;

  public static Card unasked(
      long id, Question question, String deck, int solution, OffsetDateTime now) {
    return new Card(id, question, deck, solution, now, null, null, Standing.NEW, null);
  }

  Card with(Standing reached, @Nullable OffsetDateTime next) {
    return new Card(id, question, deck, solution, solutionSince, formerly, movedAt, reached, next);
  }

  public Card movedTo(String name, OffsetDateTime now) {
    return name.equals(deck) ? this : inDeck(name, now);
  }

  public Card inDeck(String name, @Nullable OffsetDateTime since) {
    return new Card(id, question, name, solution, solutionSince, formerly, since, standing, due);
  }

  /** As a row of another database. */
  public Card at(long row, Question asked) {
    return new Card(row, asked, deck, solution, solutionSince, formerly, movedAt, standing, due);
  }

  /**
   * One card of two copies, with this one's row and words. The deck is that of the latest move, or
   * else of the copy that was added first.
   */
  Card and(Card other) {
    Comparator<Card> byClaim =
        Comparator.comparing(Card::movedAt, Comparator.nullsFirst(OffsetDateTime.timeLineOrder()))
            .thenComparing(Card::solutionSince, Comparator.reverseOrder())
            .thenComparing(Card::deck, Comparator.reverseOrder());
    Card placed = byClaim.compare(this, other) >= 0 ? this : other;
    boolean isOtherOlder =
        solution == other.solution && other.solutionSince.compareTo(solutionSince) < 0;
    return new Card(
        id,
        question,
        placed.deck,
        solution,
        isOtherOlder ? other.solutionSince : solutionSince,
        formerly,
        placed.movedAt,
        standing,
        due);
  }

  /** Under a question that takes the place of an earlier one. */
  public Card asking(Question later, Question earlier) {
    return new Card(
        id, later, deck, solution, solutionSince, earlier.place(), movedAt, standing, due);
  }

  /** As the lexicon now answers it. */
  public Card solvedBy(WordTable words, OffsetDateTime now) {
    int present = Solution.of(question, words).checksum();
    return present == solution
        ? this
        : new Card(id, question, deck, present, now, formerly, movedAt, standing, due);
  }

  public boolean isSetAside() {
    return solution == Solution.NONE;
  }

  public boolean isNew() {
    return standing.memory() == null && !isSetAside();
  }

  /** A last answer that is dated in the future must not keep the card away until then. */
  public boolean isDue(OffsetDateTime now) {
    OffsetDateTime last = standing.lastAnswered();
    return due != null
        && (!due.isAfter(now) || (last != null && Times.millis(last) > Times.horizon(now)));
  }

  public boolean isKnown(OffsetDateTime now, StudyDays days) {
    boolean hasChanged = solutionSince.equals(due);
    return !isSetAside()
        && !hasChanged
        && standing.streak() >= 0
        && standing.recall(now, days) >= KNOWN;
  }

  /** Null stands for every deck. */
  public boolean isIn(@Nullable String name) {
    return name == null || deck.equalsIgnoreCase(name);
  }
}
