package dev.rackql.internal.engine.equity;

import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;

/** What the leave values say of single tiles and of pairs, in points. Immutable. */
public final class TileWorth {
  private final float[] alone;
  private final float[][] together;

  public TileWorth(TileSet tiles, Leaves leaves) {
    int kinds = tiles.size() + 1;
    alone = new float[kinds];
    together = new float[kinds][kinds];
    var slots = new RackSlots(tiles);
    int[] values = new int[RackSlots.SUBSETS];
    for (byte one = 0; one < kinds; one++) {
      for (byte other = one; other < kinds; other++) {
        slots.fill(Rack.of(tiles, one, other).counts());
        leaves.fill(slots, values);
        alone[one] = (float) values[0b01] / Leaves.POINT;
        boolean possible = one != other || tiles.bag().count(one) > 1;
        together[one][other] =
            together[other][one] =
                possible ? (float) (values[0b11] - values[0b01] - values[0b10]) / Leaves.POINT : 0;
      }
    }
  }

  public float alone(int tile) {
    return alone[tile];
  }

  public byte worstOf(Rack rack) {
    byte[] tiles = rack.sorted();
    byte worst = tiles[0];
    for (byte tile : tiles) {
      worst = alone[tile] < alone[worst] ? tile : worst;
    }
    return worst;
  }

  /** What two tiles are worth beyond their sum: a lot for Q and U, and negative for two I's. */
  public float together(int one, int other) {
    return together[one][other];
  }

  /** {@link #together} for this tile, summed over every tile of the pool. */
  public float beside(int tile, Rack pool) {
    float sum = 0;
    for (int other = 0; other < alone.length; other++) {
      sum += pool.count(other) * together[tile][other];
    }
    return sum;
  }
}
