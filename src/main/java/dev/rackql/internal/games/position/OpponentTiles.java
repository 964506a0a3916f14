package dev.rackql.internal.games.position;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;

/** The tiles that the opponent is likeliest to hold, from what they have given away. */
public final class OpponentTiles {
  private OpponentTiles() {}

  /**
   * One of them.
   *
   * @param percent the chance that they hold one
   * @param usualPercent the same if nothing were known
   */
  public record Likely(String tile, long percent, long usualPercent) {}

  /** As many as a rack has, and any that are far likelier than usual. None if nothing is told. */
  public static List<Likely> of(Finder finder, Position position) {
    TileSet tiles = position.tileSet();
    List<Likely> all =
        Engine.of(finder.table())
            .analyst(position.board().equipment())
            .suspicions(position)
            .stream()
            .map(
                each ->
                    new Likely(
                        tiles.upper(tiles.symbol(each.tile())),
                        Math.round(100 * each.chance()),
                        Math.round(100 * each.usual())))
            .toList();
    return all.stream()
        .filter(each -> all.indexOf(each) < TileSet.RACK_SIZE || isFarLikelier(each))
        .toList();
  }

  private static boolean isFarLikelier(Likely each) {
    return each.percent() >= 10 && 2 * each.percent() >= 3 * each.usualPercent();
  }
}
