package dev.rackql.internal.engine.search;

import dev.rackql.internal.tiles.Combinations;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.List;

/**
 * One way in which the last unseen tiles may be split between the bag and the opponent.
 *
 * @param ways in how many ways the unseen tiles give that bag
 */
record Deal(Rack bag, int ways) {
  /** Lists every bag of that size that the tiles can make. */
  static List<Deal> all(Rack tiles, int size) {
    List<Deal> deals = new ArrayList<>();
    fill(tiles, new int[tiles.tileSet().size() + 1], 0, size, 1, deals);
    return deals;
  }

  private static void fill(Rack tiles, int[] bag, int tile, int left, int ways, List<Deal> deals) {
    if (left == 0) {
      deals.add(new Deal(Rack.ofCounts(tiles.tileSet(), bag), ways));
    } else if (tile < bag.length) {
      for (int count = Math.min(left, tiles.count(tile)); count >= 0; count--) {
        bag[tile] = count;
        int choices = Combinations.choose(tiles.count(tile), count).intValueExact();
        fill(tiles, bag, tile + 1, left - count, ways * choices, deals);
      }
    }
  }
}
