package dev.rackql.internal.engine.inference;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How likely the opponent is to hold a tile.
 *
 * @param usual the chance on a rack drawn at random from the unseen tiles
 */
public record Suspicion(int tile, double chance, double usual) {
  /** The chance of each unseen tile, the likeliest first, if the opponent kept one of these. */
  public static List<Suspicion> of(Rack unseen, List<Rack> leaves) {
    Rack none = Rack.of(unseen.tileSet());
    return IntStream.rangeClosed(0, unseen.tileSet().blank())
        .filter(tile -> unseen.count(tile) > 0)
        .mapToObj(
            tile ->
                new Suspicion(
                    tile,
                    leaves.stream().mapToDouble(kept -> holds(tile, kept, unseen)).sum()
                        / leaves.size(),
                    holds(tile, none, unseen)))
        .sorted(Comparator.comparingDouble(each -> -each.chance))
        .toList();
  }

  /** Whether it differs from the usual chance by more than the noise of sampling. */
  public boolean isNews() {
    return Math.abs(chance - usual) > 0.03;
  }

  private static double holds(int tile, Rack kept, Rack unseen) {
    double missed = kept.count(tile) > 0 ? 0 : 1;
    for (int held = kept.size(); held < Math.min(TileSet.RACK_SIZE, unseen.size()); held++) {
      missed *= Math.max(0, 1 - (double) unseen.count(tile) / (unseen.size() - held));
    }
    return 1 - missed;
  }
}
