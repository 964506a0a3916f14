package dev.rackql.internal.games.position;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;

/** Finds the tiles that the opponent is likeliest to hold, judging by their last move. */
public final class OpponentTiles {
  private OpponentTiles() {}

  /** A tile, with the chance that the opponent holds it, and the chance if nothing were known. */
  public record Likely(String tile, long percent, long usualPercent) {}

  /**
   * Returns the seven likeliest tiles, and any others that are far likelier than usual. It returns
   * none if the opponent has given no clue.
   */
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
