package dev.rackql.internal.engine.equity;

import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.TileSet;

/**
 * Rough leave values from the tile set alone: blanks and cheap tiles are good, pairs are bad, and
 * vowels should be in balance.
 */
public final class RuleOfThumb implements Leaves {
  private static final int BLANK = 24 * POINT;
  private static final int DUPLICATE = 4 * POINT;
  private static final int Q_WITHOUT_U = 6 * POINT;

  private final TileSet set;
  private final int q;
  private final int u;

  public RuleOfThumb(TileSet set) {
    this.set = set;
    this.q = set.letterOf("q");
    this.u = set.letterOf("u");
  }

  @Override
  public void fill(RackSlots rack, int[] values) {
    for (int subset = 0; subset <= rack.all(); subset++) {
      values[subset] = Integer.bitCount(subset) < TileSet.RACK_SIZE ? value(rack, subset) : 0;
    }
  }

  private int value(RackSlots rack, int subset) {
    int value = 0;
    int balance = 0;
    int blanks = 0;
    long seen = 0;
    for (int rest = subset; rest != 0; rest &= rest - 1) {
      int tile = rack.tile(Integer.numberOfTrailingZeros(rest));
      if (tile == set.blank()) {
        // A rack makes one bingo at the most, so each further blank is worth half the last.
        value += BLANK >> blanks++;
      } else {
        value +=
            2 * POINT - Math.min(set.value(tile), 5) * 80 - (holds(seen, tile) ? DUPLICATE : 0);
        // Two vowels to three consonants is even.
        balance += set.tile(tile).vowel() ? 3 : -2;
        seen |= 1L << tile;
      }
    }
    return value - 12 * balance * balance - (holds(seen, q) && !holds(seen, u) ? Q_WITHOUT_U : 0);
  }

  private static boolean holds(long letters, int letter) {
    return letter >= 0 && ((letters >>> letter) & 1) != 0;
  }
}
