package dev.rackql.internal.engine.train;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.game.Game;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * A game's moves at eight bytes each, so that a training can keep all of its games. The draws are
 * not stored, since the seed repeats them.
 */
final class MoveLog {
  private MoveLog() {}

  /** Plays the game to its end. */
  static long[] of(Game game, Function<Game, Move> player) {
    LongStream.Builder log = LongStream.builder();
    while (!game.isOver()) {
      Move move = player.apply(game);
      log.add(pack(move));
      game.make(move);
    }
    return log.build().toArray();
  }

  /** An exchange is written as a play that starts nowhere. */
  private static long pack(Move move) {
    if (move.isPlay()) {
      return move.play();
    }
    long packed = Plays.PASS;
    for (byte tile : move.tiles().sorted()) {
      packed = Plays.append(packed, tile);
    }
    return packed;
  }

  static Move unpack(Board board, long packed) {
    return Plays.start(packed) == 0
        ? Move.exchange(Plays.tiles(board.tileSet(), packed))
        : Move.of(board, packed);
  }
}
