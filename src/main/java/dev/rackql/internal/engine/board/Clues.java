package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import org.jspecify.annotations.Nullable;

/**
 * What the opponent's moves have revealed about their rack.
 *
 * @param shown tiles of a withdrawn phony, which they still hold
 * @param play their last move, if that was a play
 * @param exchanged how many tiles they put back, if it was an exchange
 */
public record Clues(Rack shown, @Nullable Word play, int exchanged) {
  /**
   * A main word on the board. Its squares are bits, counted from its start.
   *
   * @param laid the squares that the play is known to have filled
   * @param perhaps the squares that it may have filled, which a fully spelt word leaves open
   */
  public record Word(int start, int laid, int perhaps) {}

  public static Clues none(TileSet tiles) {
    return new Clues(Rack.of(tiles), null, 0);
  }

  /** The clues after the opponent has made one more move on this board. */
  public Clues after(Board before, Move move) {
    if (!move.isPlay()) {
      return move.isExchange() ? afterExchange(move.tiles().size()) : new Clues(shown, null, 0);
    }
    int laid = 0;
    int start = Plays.start(move.play());
    for (int index = start; Integer.bitCount(laid) < move.tiles().size(); index++) {
      laid |= before.hasTile(index) ? 0 : 1 << (index - start);
    }
    return new Clues(shown.minus(move.tiles()), new Word(start, laid, 0), 0);
  }

  public Clues afterExchange(int tiles) {
    return new Clues(Rack.of(shown.tileSet()), null, tiles);
  }

  public Clues afterWithdrawal(Rack tiles) {
    return new Clues(shown.union(tiles), null, 0);
  }
}
