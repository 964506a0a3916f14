package dev.rackql.internal.store;

import dev.rackql.internal.tiles.Combinations;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** For each word by its rank: its anagram family, the ways to draw it, and its place by those. */
final class Probabilities {
  private static final int MOST_BLANKS = 2;

  private final Family[] families;
  private final int[] placeInFamily;

  /** The words that share an alphagram. */
  private static final class Family {
    final byte[] alphagram;
    final int[] firstOrder = new int[MOST_BLANKS + 1];
    BigInteger[] combinations = {};
    int words;
    int order;

    Family(byte[] alphagram) {
      this.alphagram = alphagram;
    }
  }

  Probabilities(List<byte[]> words, TileSet tiles) {
    families = new Family[words.size()];
    placeInFamily = new int[words.size()];
    Map<Integer, Map<ByteBuffer, Family>> byLength = new HashMap<>();
    for (int rank = 0; rank < words.size(); rank++) {
      byte[] alphagram = words.get(rank).clone();
      Arrays.sort(alphagram);
      families[rank] =
          byLength
              .computeIfAbsent(alphagram.length, length -> new HashMap<>())
              .computeIfAbsent(ByteBuffer.wrap(alphagram), key -> new Family(alphagram));
      placeInFamily[rank] = families[rank].words++;
    }
    byLength.values().parallelStream()
        .forEach(sameLength -> rank(new ArrayList<>(sameLength.values()), tiles));
  }

  /** By combinations, then alphagram, then word: the order that players' study lists follow. */
  private static void rank(List<Family> families, TileSet tiles) {
    var combinations = new Combinations(tiles.bag());
    families.sort((a, b) -> Arrays.compare(a.alphagram, b.alphagram));
    families.forEach(
        family ->
            family.combinations =
                combinations.withBlanks(Rack.of(tiles, family.alphagram), MOST_BLANKS));
    for (int blanks = 0; blanks <= MOST_BLANKS; blanks++) {

      int wordOrder = 1;
      int familyOrder = 1;
      for (Family family : likeliestFirst(families, blanks)) {
        family.firstOrder[blanks] = wordOrder;
        family.order = familyOrder++;
        wordOrder += family.words;
      }
    }
  }

  /**
   * A stable sort. Comparing rounded values first spares it from chasing millions of BigIntegers.
   */
  private static List<Family> likeliestFirst(List<Family> families, int blanks) {
    record Keyed(double rounded, Family family) {}
    return families.stream()
        .map(family -> new Keyed(family.combinations[blanks].doubleValue(), family))
        .sorted(
            (a, b) ->
                a.rounded != b.rounded || a.rounded < 0x1p53
                    ? Double.compare(b.rounded, a.rounded)
                    : b.family.combinations[blanks].compareTo(a.family.combinations[blanks]))
        .map(Keyed::family)
        .toList();
  }

  byte[] alphagram(int rank) {
    return families[rank].alphagram;
  }

  int anagrams(int rank) {
    return families[rank].words;
  }

  BigInteger combinations(int rank, int blanks) {
    return families[rank].combinations[blanks];
  }

  int order(int rank, int blanks) {
    return families[rank].firstOrder[blanks] + placeInFamily[rank];
  }

  /** With the most blanks. */
  int alphagramOrder(int rank) {
    return families[rank].order;
  }
}
