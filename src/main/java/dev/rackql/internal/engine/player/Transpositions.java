package dev.rackql.internal.engine.player;

import java.util.Arrays;

/**
 * What the search has learnt of positions, which many orders of moves lead to. Threads share it
 * without locks: a key is stored mixed with its data, so a half-written entry matches nothing.
 */
final class Transpositions {
  static final long MISSING = 0;

  /** The depth of a result that no horizon has touched. */
  static final int PROVEN = 255;

  static final int AT_LEAST = 1;
  static final int AT_MOST = 2;
  static final int EXACTLY = AT_LEAST | AT_MOST;

  private final long[] entries;
  private final int mask;

  Transpositions(int bits) {
    entries = new long[3 << bits];
    mask = (1 << bits) - 1;
  }

  void clear() {
    Arrays.fill(entries, 0);
  }

  /** The position's data, or {@link #MISSING}. Its best play goes to {@code play[0]}. */
  long get(long key, long[] play) {
    int at = 3 * ((int) key & mask);
    long data = entries[at + 1];
    play[0] = entries[at + 2];
    return (entries[at] ^ data ^ play[0]) == key ? data : MISSING;
  }

  void put(long key, int value, int bound, int depth, long play) {
    int at = 3 * ((int) key & mask);
    long data = ((long) value << 16) | ((long) depth << 8) | bound;
    entries[at] = key ^ data ^ play;
    entries[at + 1] = data;
    entries[at + 2] = play;
  }

  static int value(long data) {
    return (int) (data >> 16);
  }

  static int depth(long data) {
    return (int) (data >> 8) & 0xff;
  }

  static int bound(long data) {
    return (int) data & EXACTLY;
  }
}
