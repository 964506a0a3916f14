package dev.rackql.internal.study.storage;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Question;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.Map;

/**
 * What a change of words did to cards.
 *
 * @param due how many are due now, because their answers have changed
 * @param setAside how many have no answer left
 */
public record ChangedCards(int due, int setAside) {
  /** Compares the cards as they were with those that the lexicon has after the change. */
  public static ChangedCards among(Collection<Card> before, WordTable words, OffsetDateTime now) {
    Map<Question, Card> after = new StudyTables(words.publicSql()).cardsIn(words.lexicon().name());
    int due = 0;
    int setAside = 0;
    for (Card was : before) {
      Card card = requireNonNull(after.get(was.question().in(words)));
      if (card.solution() != was.solution()) {
        setAside += card.isSetAside() ? 1 : 0;
        due += card.isDue(now) ? 1 : 0;
      }
    }
    return new ChangedCards(due, setAside);
  }

  /** Any write that changes a lexicon may have this news, whatever its own result is. */
  public void tell(Messages messages) {
    if (due > 0) {
      messages.tell("Due now, as the answers have changed: %s.", Counts.of(due, "card"));
    }
    if (setAside > 0) {
      messages.tell("Set aside, with no answer left: %s.", Counts.of(setAside, "card"));
    }
  }
}
