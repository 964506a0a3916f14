package dev.rackql.internal.words;

import java.util.Arrays;

/**
 * Looks up the words of a list by their {@link PackedTiles}. Anagrams are chained in the order of
 * their indexes.
 */
final class AnagramIndex {
  /** Ends a chain. It is greater than every index. */
  private static final int NONE = Integer.MAX_VALUE;

  /** A table with open addressing, as a map of boxed keys takes much of a search's time. */
  private final long[] keys;

  private final int[] first;
  private final int[] next;

  AnagramIndex(long[] words) {
    keys = new long[Integer.highestOneBit(words.length + 1) * 8];
    first = new int[keys.length];
    Arrays.fill(first, NONE);
    next = new int[words.length];
    for (int word = words.length - 1; word >= 0; word--) {
      int slot = slotOf(words[word]);
      keys[slot] = words[word];
      next[word] = first[slot];
      first[slot] = word;
    }
  }

  private int slotOf(long tiles) {
    int slot = (int) ((tiles * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(keys.length - 1));
    while (keys[slot] != 0 && keys[slot] != tiles) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  int first(long tiles) {
    return first[slotOf(tiles)];
  }

  int next(int word) {
    return next[word];
  }
}
