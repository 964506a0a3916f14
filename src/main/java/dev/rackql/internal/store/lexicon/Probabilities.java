package dev.rackql.internal.store.lexicon;

import dev.rackql.internal.tiles.Combinations;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Each word's alphagram, number of anagrams, ways to be drawn, and probability order. They are in
 * flat arrays by rank, because an object for each of millions of words would fill the heap.
 */
final class Probabilities {
  private static final int MOST_BLANKS = 2;
  private static final long PAST_A_LONG = -1;

  private final TileSet tiles;
  private final byte[][] alphagrams;
  private final int[] byAlphagram;
  private final int[] anagrams;
  private final int[] alphagramOrder;
  private final long[][] combinations;
  private final int[][] order;

  Probabilities(List<byte[]> words, TileSet tiles) {
    this.tiles = tiles;
    alphagrams = words.stream().map(byte[]::clone).toArray(byte[][]::new);
    Stream.of(alphagrams).forEach(Arrays::sort);
    byAlphagram =
        IntStream.range(0, words.size())
            .boxed()
            .parallel()
            .sorted((a, b) -> Arrays.compare(alphagrams[a], alphagrams[b]))
            .mapToInt(rank -> rank)
            .toArray();
    anagrams = new int[words.size()];
    alphagramOrder = new int[words.size()];
    combinations = new long[MOST_BLANKS + 1][words.size()];
    order = new int[MOST_BLANKS + 1][words.size()];
    IntStream.of(byAlphagram)
        .boxed()
        .collect(Collectors.groupingBy(rank -> alphagrams[rank].length))
        .values()
        .parallelStream()
        .forEach(this::rank);
  }

  /** Orders by combinations, then alphagram, then word, as players' study lists do. */
  private void rank(List<Integer> sameLength) {
    countWays(sameLength);
    for (int blanks = 0; blanks <= MOST_BLANKS; blanks++) {
      int place = 0;
      int family = 0;
      byte[] previous = {};
      for (int rank : likeliestFirst(sameLength, blanks)) {
        order[blanks][rank] = ++place;
        family += Arrays.equals(previous, alphagrams[rank]) ? 0 : 1;
        // The last pass, with the most blanks, is the one that stays.
        alphagramOrder[rank] = family;
        previous = alphagrams[rank];
      }
    }
  }

  private void countWays(List<Integer> sameLength) {
    var bag = new Combinations(tiles.bag());
    for (int first = 0, end = 0; first < sameLength.size(); first = end) {
      byte[] alphagram = alphagrams[sameLength.get(first)];
      while (end < sameLength.size() && Arrays.equals(alphagram, alphagrams[sameLength.get(end)])) {
        end++;
      }
      BigInteger[] ways = bag.withBlanks(Rack.of(tiles, alphagram), MOST_BLANKS);
      for (int rank : sameLength.subList(first, end)) {
        anagrams[rank] = end - first;
        for (int blanks = 0; blanks <= MOST_BLANKS; blanks++) {
          combinations[blanks][rank] =
              ways[blanks].bitLength() < Long.SIZE ? ways[blanks].longValue() : PAST_A_LONG;
        }
      }
    }
  }

  /** The sort is stable, so equally likely words stay in the order of their alphagrams. */
  private int[] likeliestFirst(List<Integer> ranks, int blanks) {
    record Keyed(BigInteger ways, int rank) {}
    return ranks.stream()
        .map(rank -> new Keyed(combinations(rank, blanks), rank))
        .sorted((a, b) -> b.ways.compareTo(a.ways))
        .mapToInt(Keyed::rank)
        .toArray();
  }

  byte[] alphagram(int rank) {
    return alphagrams[rank];
  }

  int[] ranksByAlphagram() {
    return byAlphagram;
  }

  int anagrams(int rank) {
    return anagrams[rank];
  }

  BigInteger combinations(int rank, int blanks) {
    long ways = combinations[blanks][rank];
    return ways != PAST_A_LONG
        ? BigInteger.valueOf(ways)
        : new Combinations(tiles.bag())
            .withBlanks(Rack.of(tiles, alphagrams[rank]), blanks)[blanks];
  }

  int order(int rank, int blanks) {
    return order[blanks][rank];
  }

  int alphagramOrder(int rank) {
    return alphagramOrder[rank];
  }
}
