package dev.rackql.internal.study;

import dev.rackql.internal.Counts;
import dev.rackql.internal.store.WordTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What a change of words does to cards, to tell their owner. */
final class Changes {
  private Changes() {}

  /** Nothing if these words answer them all as before. */
  static Optional<String> among(Collection<Card> cards, WordTable words) {
    int changed = 0;
    int lost = 0;
    for (Card card : cards) {
      int present = Solution.of(card.question().in(words), words).checksum();
      if (present != card.solution()) {
        lost += present == Solution.NONE ? 1 : 0;
        changed += present != Solution.NONE && card.standing().memory() != null ? 1 : 0;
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
