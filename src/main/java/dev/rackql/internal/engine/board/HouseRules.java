package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.TileSet;

/**
 * The rules that differ from one edition of the game to another.
 *
 * @param exchangeBag the fewest tiles in the bag that allow an exchange
 * @param scorelessTurns so many turns in a row without a score end the game
 */
public record HouseRules(int exchangeBag, int scorelessTurns, EndRule end) {
  public static final HouseRules USUAL = new HouseRules(TileSet.RACK_SIZE, 6, EndRule.DOUBLE);

  /** The rules that usually go with this board and these tiles. */
  public static HouseRules of(Layout layout, TileSet tiles) {
    boolean isWordfeud = belongTo("wordfeud", layout, tiles);
    return new HouseRules(
        tiles.is("spanish") ? 1 : USUAL.exchangeBag,
        isWordfeud || layout.name().equals("wwf") || tiles.is("wwf") ? 3 : USUAL.scorelessTurns,
        belongTo("crossplay", layout, tiles)
            ? EndRule.LAST_TURNS
            : isWordfeud ? EndRule.TRANSFER : USUAL.end);
  }

  /** A board from a file belongs to the game whose tiles are used on it. */
  private static boolean belongTo(String game, Layout layout, TileSet tiles) {
    return Layout.BUILT_IN.contains(layout.name()) ? layout.name().equals(game) : tiles.is(game);
  }

  /** Whether a turn adds to the run of scoreless ones. Any other turn breaks that run. */
  public boolean isScoreless(int score, boolean isExchange) {
    return score == 0 && !(isExchange && end == EndRule.TRANSFER);
  }

  /** The most tiles that a player may put back. They draw first, so the bag must have as many. */
  public int mostExchanged(int bagSize) {
    return bagSize < exchangeBag ? 0 : Math.min(bagSize, TileSet.RACK_SIZE);
  }
}
