package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.StringJoiner;

/**
 * What a game is played with.
 *
 * @param isDefault whether a position that names no board and no tiles gets these, on this lexicon
 *     and in other programs
 */
public record Equipment(Layout layout, TileSet tiles, HouseRules rules, boolean isDefault) {
  /**
   * All that bears on scores, as text. It is the same for the same squares and tiles by any name.
   */
  public String scoring() {
    var text = new StringJoiner(" ");
    layout.premiums().forEach(text::add);
    text.add(layout.start().place()).add("+" + layout.bonus());
    Rack bag = tiles.bag();
    for (int tile = 0; tile <= tiles.blank(); tile++) {
      text.add(tiles.symbol(tile) + ":" + bag.count(tile) + "x" + tiles.value(tile));
    }
    return text.toString();
  }

  /** With the rules that come with them. */
  public static Equipment of(Layout layout, TileSet tiles) {
    return new Equipment(
        layout,
        tiles,
        HouseRules.of(layout, tiles),
        layout.name().equals("standard") && tiles.is("english"));
  }
}
