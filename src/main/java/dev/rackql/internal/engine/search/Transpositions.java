package dev.rackql.internal.engine.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A transposition table: the results for positions that several orders of moves lead to. Threads
 * share it without locks. A key is stored XORed with its data, so a half-written entry matches
 * nothing.
 */
final class Transpositions {
  /** The depth of a result that was searched to the end of the game. */
  static final int PROVEN = 255;

  private static final int AT_LEAST = 1;
  private static final int AT_MOST = 2;

  private final long[] entries;
  private final int mask;

  /** A position's value, or a bound on it, from a search of that depth. */
  record Known(int value, int bounds, int depth, long bestPlay) {
    /** What a search in this window has shown. */
    static Known of(int value, int alpha, int beta, int depth, long bestPlay) {
      int bounds = (value > alpha ? AT_LEAST : 0) | (value < beta ? AT_MOST : 0);
      return new Known(value, bounds, depth, bestPlay);
    }

    /** Whether a search in this window would show nothing more. */
    boolean settles(int alpha, int beta) {
      return ((bounds & AT_LEAST) != 0 || value <= alpha)
          && ((bounds & AT_MOST) != 0 || value >= beta);
    }
  }

  Transpositions(int bits) {
    entries = new long[3 << bits];
    mask = (1 << bits) - 1;
  }

  void clear() {
    Arrays.fill(entries, 0);
  }

  @Nullable Known get(long key) {
    int at = 3 * ((int) key & mask);
    long data = entries[at + 1];
    long play = entries[at + 2];
    return data != 0 && (entries[at] ^ data ^ play) == key
        ? new Known((int) (data >> 16), (int) data & 0xff, (int) (data >> 8) & 0xff, play)
        : null;
  }

  void put(long key, Known known) {
    int at = 3 * ((int) key & mask);
    long data = ((long) known.value << 16) | ((long) known.depth << 8) | known.bounds;
    entries[at] = key ^ data ^ known.bestPlay;
    entries[at + 1] = data;
    entries[at + 2] = known.bestPlay;
  }
}
