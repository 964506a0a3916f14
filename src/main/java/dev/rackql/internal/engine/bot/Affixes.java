package dev.rackql.internal.engine.bot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toMap;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The commonest prefixes and suffixes of a lexicon, and how readily a word takes each. They are
 * counted from the words themselves, so they serve any language. A stem's last two letters stand
 * for its kind: in English most words in -ER take an S, and hardly any in -ED do. Immutable.
 */
public final class Affixes {
  private static final int SUFFIXES = 10;
  private static final int PREFIXES = 3;
  private static final int LONGEST = 3;
  private static final int SHORTEST_STEM = 3;
  private static final int LONGEST_STEM = TileSet.RACK_SIZE;

  /** An affix suits a kind of stem if so many words, and so large a share of them, take it. */
  private static final int FEWEST_WORDS = 10;

  private static final double LEAST_SHARE = 0.05;
  private static final int KINDS = Long.SIZE * Long.SIZE;

  private final int[] stems = new int[KINDS];

  /** For each affix, how many stems of each kind take it. */
  private final Map<Affix, int[]> takers = new LinkedHashMap<>();

  /** Its letters are the characters of a string, so that equal affixes are one key. */
  record Affix(String letters, boolean isPrefix) {
    byte[] on(byte[] stem) {
      String base = new String(stem, ISO_8859_1);
      return (isPrefix ? letters + base : base + letters).getBytes(ISO_8859_1);
    }
  }

  public Affixes(Dawg lexicon) {
    Map<Affix, List<Integer>> found = new LinkedHashMap<>();
    lexicon.forEach(
        (word, length, rank) -> {
          if (isStemLength(length)) {
            stems[kind(word, length)]++;
          }
          splits(word, length, lexicon)
              .forEach(
                  (affix, kind) ->
                      found.computeIfAbsent(affix, key -> new ArrayList<>()).add(kind));
          return true;
        });
    for (boolean prefixes : List.of(true, false)) {
      found.entrySet().stream()
          .filter(each -> each.getKey().isPrefix == prefixes)
          .sorted(Comparator.comparingInt(each -> -each.getValue().size()))
          .limit(prefixes ? PREFIXES : SUFFIXES)
          .forEach(
              each ->
                  each.getValue()
                      .forEach(
                          kind ->
                              takers
                                  .computeIfAbsent(each.getKey(), key -> new int[KINDS])[kind]++));
    }
  }

  private static boolean isStemLength(int length) {
    return length >= SHORTEST_STEM && length <= LONGEST_STEM;
  }

  private static int kind(byte[] letters, int end) {
    return letters[end - 2] * Long.SIZE + letters[end - 1];
  }

  /** Each affix that leaves a known word when it is taken off, with that stem's kind. */
  private static Map<Affix, Integer> splits(byte[] word, int length, Dawg known) {
    Map<Affix, Integer> splits = new LinkedHashMap<>();
    for (int size = 1; size <= LONGEST; size++) {
      int rest = length - size;
      if (isStemLength(rest) && known.rank(word, 0, rest) != Dawg.NONE) {
        splits.put(new Affix(new String(word, rest, size, ISO_8859_1), false), kind(word, rest));
      }
      // One letter in front makes another word by chance, as C does of HAT.
      if (isStemLength(rest) && size > 1 && known.rank(word, size, length) != Dawg.NONE) {
        splits.put(new Affix(new String(word, 0, size, ISO_8859_1), true), kind(word, length));
      }
    }
    return splits;
  }

  /** The share of such stems that take the affix, or 0 if it does not suit them. */
  private double share(Affix affix, int kind) {
    int[] byKind = takers.get(affix);
    int count = byKind == null ? 0 : byKind[kind];
    return count < FEWEST_WORDS || count < LEAST_SHARE * stems[kind]
        ? 0
        : (double) count / stems[kind];
  }

  /** The affixes that suit a stem, each with the share of such stems that take it. */
  Map<Affix, Double> suiting(byte[] stem) {
    if (!isStemLength(stem.length)) {
      return Map.of();
    }
    int kind = kind(stem, stem.length);
    return takers.keySet().stream()
        .filter(affix -> share(affix, kind) > 0)
        .collect(toMap(affix -> affix, affix -> share(affix, kind)));
  }

  /** Whether the letters are a known word with an affix that suits it. */
  boolean isDerived(byte[] word, Dawg known) {
    return splits(word, word.length, known).entrySet().stream()
        .anyMatch(split -> share(split.getKey(), split.getValue()) > 0);
  }
}
