package dev.rackql.internal.study.model;

import dev.rackql.internal.store.lexicon.WordTable;
import java.time.OffsetDateTime;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table of cards.
 *
 * @param solution the checksum of the words that answer it
 * @param formerPlace its {@link Question#place} before it was last moved
 * @param movedAt when it last went to another deck
 * @param due null while it is new, or set aside
 */
public record Card(
    long id,
    Question question,
    String deck,
    int solution,
    OffsetDateTime solutionSince,
    @Nullable String formerPlace,
    @Nullable OffsetDateTime movedAt,
    CardState state,
    @Nullable OffsetDateTime due) {
  /** A card is known if it was right last time, and is at least this likely to be right now. */
  private static final double KNOWN = 0.8;

  public static Card newCard(
      long id, Question question, String deck, int solution, OffsetDateTime now) {
    return new Card(id, question, deck, solution, now, null, null, CardState.NEW, null);
  }

  Card with(CardState reached, @Nullable OffsetDateTime next) {
    return new Card(
        id, question, deck, solution, solutionSince, formerPlace, movedAt, reached, next);
  }

  public Card movedTo(String name, OffsetDateTime now) {
    return name.equals(deck) ? this : inDeck(name, now);
  }

  public Card inDeck(String name, @Nullable OffsetDateTime since) {
    return new Card(id, question, name, solution, solutionSince, formerPlace, since, state, due);
  }

  /** The same card, with the id and the question that it is to have in another database. */
  public Card at(long row, Question asked) {
    return new Card(row, asked, deck, solution, solutionSince, formerPlace, movedAt, state, due);
  }

  /**
   * Merges two copies of a card. The result keeps this one's id and words. Its deck is that of the
   * latest move, or if neither has moved, of the copy that was added first.
   */
  Card mergedWith(Card other) {
    Comparator<Card> byPrecedence =
        Comparator.comparing(Card::movedAt, Comparator.nullsFirst(OffsetDateTime.timeLineOrder()))
            .thenComparing(Card::solutionSince, Comparator.reverseOrder())
            .thenComparing(Card::deck, Comparator.reverseOrder());
    Card placed = byPrecedence.compare(this, other) >= 0 ? this : other;
    boolean isOtherOlder =
        solution == other.solution && other.solutionSince.compareTo(solutionSince) < 0;
    return new Card(
        id,
        question,
        placed.deck,
        solution,
        isOtherOlder ? other.solutionSince : solutionSince,
        formerPlace,
        placed.movedAt,
        state,
        due);
  }

  /**
   * The card under a new question. It remembers the earlier one, so that answers still in the
   * journal can follow it.
   */
  public Card withQuestion(Question later, Question earlier) {
    return new Card(id, later, deck, solution, solutionSince, earlier.place(), movedAt, state, due);
  }

  /** The card with the checksum of the words that answer it in this lexicon now. */
  public Card withAnswersOf(WordTable words, OffsetDateTime now) {
    int present = Solution.of(question, words).checksum();
    return present == solution
        ? this
        : new Card(id, question, deck, present, now, formerPlace, movedAt, state, due);
  }

  public boolean isSetAside() {
    return solution == Solution.NONE;
  }

  public boolean isNew() {
    return state.memory() == null && !isSetAside();
  }

  /** A card whose last answer is dated in the future is due now, as that date must be a mistake. */
  public boolean isDue(OffsetDateTime now) {
    OffsetDateTime last = state.lastAnswered();
    return due != null
        && (!due.isAfter(now) || (last != null && Times.millis(last) > Times.horizon(now)));
  }

  public boolean isKnown(OffsetDateTime now, StudyDays days) {
    boolean hasChanged = solutionSince.equals(due);
    return !isSetAside() && !hasChanged && state.streak() >= 0 && state.recall(now, days) >= KNOWN;
  }

  /** Null stands for every deck. */
  public boolean isIn(@Nullable String name) {
    return name == null || deck.equalsIgnoreCase(name);
  }
}
