package dev.rackql.internal.engine.equity;

import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Combinations;
import dev.rackql.internal.tiles.TileSet;
import java.util.stream.IntStream;

/** Numbers every leave of up to six tiles without gaps, smaller leaves first. Immutable. */
public final class LeaveIndex {
  public static final int LARGEST = TileSet.RACK_SIZE - 1;

  /** What the nth tile of a sorted leave adds to its number, in the combinatorial number system. */
  private final int[][] steps = new int[LARGEST][];

  private final int size;

  public LeaveIndex(TileSet set) {
    int kinds = set.size() + 1;
    for (int nth = 0; nth < LARGEST; nth++) {
      int n = nth;
      int shorter = Combinations.choose(kinds + nth - 1, nth).intValueExact();
      steps[nth] =
          IntStream.range(0, kinds)
              .map(tile -> shorter + Combinations.choose(tile + n, n + 1).intValueExact())
              .toArray();
    }
    size = Combinations.choose(kinds + LARGEST, LARGEST).intValueExact();
  }

  public int size() {
    return size;
  }

  /** The number of a sorted leave, less the tiles whose bits are set in {@code without}. */
  public int of(byte[] tiles, int length, int without) {
    int index = 0;
    int nth = 0;
    for (int i = 0; i < length; i++) {
      index += ((without >> i) & 1) == 0 ? steps[nth++][tiles[i]] : 0;
    }
    return index;
  }

  /** Writes the number of each subset of the rack; for a full rack, the empty leave's. */
  public void fill(RackSlots rack, int[] indexes) {
    indexes[0] = 0;
    for (int subset = 1; subset <= rack.all(); subset++) {
      int nth = Integer.bitCount(subset) - 1;
      int last = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(subset);
      indexes[subset] =
          nth == LARGEST ? 0 : indexes[subset ^ (1 << last)] + steps[nth][rack.tile(last)];
    }
  }
}
