package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.TileSet;

/**
 * What a game is played with.
 *
 * @param goesWithoutSaying whether a position that names no board and no tiles gets these, on this
 *     lexicon and in other programs
 */
public record Equipment(Layout layout, TileSet tiles, HouseRules rules, boolean goesWithoutSaying) {
  /** With the rules that come with them. */
  public static Equipment of(Layout layout, TileSet tiles) {
    return new Equipment(
        layout,
        tiles,
        HouseRules.of(layout, tiles),
        layout.name().equals("standard") && tiles.is("english"));
  }
}
