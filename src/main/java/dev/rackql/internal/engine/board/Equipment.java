package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.StringJoiner;

/**
 * The board, the tiles and the rules that a game is played with.
 *
 * @param isDefault whether a position that names no board and no tiles means these, both on this
 *     lexicon and in other programs
 */
public record Equipment(Layout layout, TileSet tiles, HouseRules rules, boolean isDefault) {
  /** Everything that affects scores, as text. It does not depend on what the parts are called. */
  public String scoring() {
    var text = new StringJoiner(" ");
    layout.premiums().forEach(text::add);
    text.add(layout.start().place()).add("+" + layout.bonus());
    Rack bag = tiles.bag();
    for (int tile = 0; tile <= tiles.blank(); tile++) {
      text.add(tiles.symbol(tile) + ":" + bag.count(tile) + "x" + tiles.value(tile));
    }
    return rules.end().countsRacks() ? text.toString() : text + " last-turns";
  }

  /** A board and tiles, with the rules that usually go with them. */
  public static Equipment of(Layout layout, TileSet tiles) {
    return new Equipment(
        layout,
        tiles,
        HouseRules.of(layout, tiles),
        layout.fullName().equals("standard") && tiles.is("english"));
  }
}
