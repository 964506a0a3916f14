package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;

/**
 * What a player does on a turn: a play, an exchange or a pass.
 *
 * @param play the play as {@link Plays} packs it, which is PASS for an exchange too
 * @param tiles what leaves the rack, for the board or for the bag
 */
public record Move(long play, Rack tiles, int score) {
  public static Move of(Board board, long play) {
    return new Move(
        play,
        Plays.tiles(board.tileSet(), play),
        play == Plays.PASS ? 0 : Scorer.score(board, play));
  }

  public static Move exchange(Rack tiles) {
    return new Move(Plays.PASS, tiles, 0);
  }

  public static Move pass(TileSet set) {
    return exchange(Rack.of(set));
  }

  public boolean isPlay() {
    return play != Plays.PASS;
  }

  public boolean isExchange() {
    return !isPlay() && !tiles.isEmpty();
  }

  public boolean isBingo() {
    return Plays.count(play) == TileSet.RACK_SIZE;
  }
}
