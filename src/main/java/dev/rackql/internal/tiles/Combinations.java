package dev.rackql.internal.tiles;

import java.math.BigInteger;
import java.util.Arrays;

/** Counts the ways to draw tiles from one bag, exactly. Not for use by several threads at once. */
public final class Combinations {
  private final Rack bag;

  /** For each tile, the row of Pascal's triangle for its count in the bag. */
  private final BigInteger[][] choices;

  public Combinations(Rack bag) {
    this.bag = bag;
    this.choices = new BigInteger[bag.tileSet().size() + 1][];
    Arrays.setAll(choices, tile -> new BigInteger[bag.count(tile) + 1]);
  }

  /** C(n, k), which is 0 when there are not k to choose. */
  public static BigInteger choose(int n, int k) {
    if (k < 0 || k > n) {
      return BigInteger.ZERO;
    }
    BigInteger ways = BigInteger.ONE;
    for (int i = 1; i <= Math.min(k, n - k); i++) {
      ways = ways.multiply(BigInteger.valueOf(n - i + 1L)).divide(BigInteger.valueOf(i));
    }
    return ways;
  }

  /** The ways to draw {@code k} of one tile. */
  public BigInteger ways(int tile, int k) {
    BigInteger[] row = choices[tile];
    if (k < 0 || k >= row.length) {
      return BigInteger.ZERO;
    }
    if (row[k] == null) {
      row[k] = choose(bag.count(tile), k);
    }
    return row[k];
  }

  /** Element k counts the ways to draw the letters, with at most k blanks standing in. */
  public BigInteger[] withBlanks(Rack letters, int mostBlanks) {
    // leftOut[j]: the ways to draw the letters seen so far, all but j of them.
    BigInteger[] leftOut = new BigInteger[mostBlanks + 1];
    Arrays.fill(leftOut, BigInteger.ZERO);
    leftOut[0] = BigInteger.ONE;
    int blank = bag.tileSet().blank();
    for (int letter = 0; letter < blank; letter++) {
      int count = letters.count(letter);
      for (int j = mostBlanks; count > 0 && j >= 0; j--) {
        BigInteger sum = leftOut[j].multiply(ways(letter, count));
        for (int d = 1; d <= Math.min(j, count); d++) {
          sum = sum.add(leftOut[j - d].multiply(ways(letter, count - d)));
        }
        leftOut[j] = sum;
      }
    }
    for (int j = 1; j <= mostBlanks; j++) {
      leftOut[j] = leftOut[j - 1].add(leftOut[j].multiply(ways(blank, j)));
    }
    return leftOut;
  }
}
