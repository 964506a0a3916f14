package dev.rackql.internal.store.h2;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Sorts rows into the order of an index, in which its tree is quickest to fill. */
final class IndexOrder {
  private IndexOrder() {}

  /** Sorts by each column of small numbers in turn, and then by rank. */
  static int[] of(int words, List<IntUnaryOperator> columns) {
    int[] ranks = IntStream.range(0, words).toArray();
    // Each sort is stable, so the last column goes first.
    for (int column = columns.size() - 1; column >= 0; column--) {
      ranks = countingSort(ranks, columns.get(column));
    }
    return ranks;
  }

  private static int[] countingSort(int[] ranks, IntUnaryOperator column) {
    int[] keys = new int[ranks.length];
    Arrays.setAll(keys, column);
    var range = Arrays.stream(keys).summaryStatistics();
    int[] starts = new int[ranks.length == 0 ? 0 : range.getMax() - range.getMin() + 2];
    for (int key : keys) {
      starts[key - range.getMin() + 1]++;
    }
    for (int key = 1; key < starts.length; key++) {
      starts[key] += starts[key - 1];
    }
    int[] sorted = new int[ranks.length];
    for (int rank : ranks) {
      sorted[starts[keys[rank] - range.getMin()]++] = rank;
    }
    return sorted;
  }
}
