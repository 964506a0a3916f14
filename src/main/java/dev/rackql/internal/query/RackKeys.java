package dev.rackql.internal.query;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The keys of the rows that a rack can make, as the word graph lists them. */
final class RackKeys {
  /** H2's arrays hold 65,536 values, and by then a scan costs no more. */
  private static final int MOST = 60_000;

  private final int[] left;
  private final int[] values;

  /** The keys by score, so that H2 gets rows in the usual order and has little to sort. */
  private final Map<Integer, List<Long>> byScore = new HashMap<>();

  private int count;

  private RackKeys(Rack held) {
    left = Arrays.copyOf(held.counts(), held.tileSet().size());
    values = IntStream.range(0, left.length).map(held.tileSet()::value).toArray();
  }

  /** Returns null if there are too many keys to be of use. */
  static Long @Nullable [] of(Dawg dawg, Rack held, Range lengths) {
    var found = new RackKeys(held);
    dawg.forEachFitting(
        found.left,
        held.blanks(),
        (word, length, rank) -> !lengths.contains(length) || found.add(word, length, rank));
    if (found.count > MOST) {
      return null;
    }
    List<Long> ids = new ArrayList<>(found.count);
    new TreeMap<>(found.byScore).descendingMap().values().forEach(ids::addAll);
    return ids.toArray(Long[]::new);
  }

  private boolean add(byte[] word, int length, int rank) {
    int score = 0;
    for (int i = 0; i < length; i++) {
      score += values[word[i]] * Math.max(0, Math.min(1, left[word[i]]--));
    }
    int faceValue = 0;
    for (int i = 0; i < length; i++) {
      left[word[i]]++;
      faceValue += values[word[i]];
    }
    byScore
        .computeIfAbsent(score, key -> new ArrayList<>())
        .add(WordTable.id(length, faceValue, rank));
    return ++count <= MOST;
  }
}
