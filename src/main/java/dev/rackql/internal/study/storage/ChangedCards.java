package dev.rackql.internal.study.storage;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Question;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a change of words does to cards, to tell their owner. */
public final class ChangedCards {
  private ChangedCards() {}

  /** From the cards as they were, once those words have them. Nothing if all is as before. */
  public static Optional<String> among(
      Collection<Card> before, WordTable words, OffsetDateTime now) {
    Map<Question, Card> after = new StudyTables(words.publicSql()).cardsIn(words.lexicon().name());
    int changed = 0;
    int lost = 0;
    for (Card was : before) {
      Card card = requireNonNull(after.get(was.question().in(words)));
      if (card.solution() != was.solution()) {
        lost += card.isSetAside() ? 1 : 0;
        changed += card.isDue(now) ? 1 : 0;
      }
    }
    List<String> news = new ArrayList<>();
    if (changed > 0) {
      news.add("Due now, as the answers have changed: " + Counts.of(changed, "card") + ".");
    }
    if (lost > 0) {
      news.add("Set aside, with no answer left: " + Counts.of(lost, "card") + ".");
    }
    return Optional.of(String.join(" ", news)).filter(text -> !text.isEmpty());
  }
}
