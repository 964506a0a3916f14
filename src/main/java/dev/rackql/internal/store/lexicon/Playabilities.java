package dev.rackql.internal.store.lexicon;

import dev.rackql.internal.Limits;
import dev.rackql.internal.wordlist.Entry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each word's place among those of its length by playability, and then by probability. */
final class Playabilities {
  private final int[] order;

  Playabilities(List<Entry> entries, Probabilities probabilities) {
    record Played(int length, double playability, int probabilityOrder, int rank) {}
    List<Played> played = new ArrayList<>();
    for (int rank = 0; rank < entries.size(); rank++) {
      Entry entry = entries.get(rank);
      Double playability = entry.facts().playability();
      if (playability != null) {
        played.add(
            new Played(entry.letters().length, playability, probabilities.order(rank, 2), rank));
      }
    }
    played.sort(
        (a, b) ->
            a.playability != b.playability
                ? Double.compare(b.playability, a.playability)
                : Integer.compare(a.probabilityOrder, b.probabilityOrder));
    order = new int[entries.size()];
    int[] places = new int[Limits.WORD_TILES + 1];
    played.forEach(word -> order[word.rank] = ++places[word.length]);
  }

  /** Returns null for a word that has no playability. */
  @Nullable Integer order(int rank) {
    return order[rank] == 0 ? null : order[rank];
  }
}
