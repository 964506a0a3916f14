package dev.rackql.internal.store.copies;

import dev.rackql.internal.Counts;

/** How much of a user's own a database holds. */
public record Holdings(long cards, long answers, long games) {
  public String describe() {
    return "%s, %s and %s"
        .formatted(
            Counts.of(cards, "card"), Counts.of(answers, "answer"), Counts.of(games, "game"));
  }
}
