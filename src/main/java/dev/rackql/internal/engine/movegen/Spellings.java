package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Scorer;

/** A search finds a word once. Every way to spell it with the blanks is a play of its own. */
final class Spellings {
  private Spellings() {}

  /** Gives the sink each way in which a subset spells the letters. It also keeps {@code aside}. */
  static void give(
      PlaySink sink, Board board, RackSlots rack, long letters, int nth, int subset, int aside) {
    if (nth == Plays.count(letters)) {
      sink.accept(letters, Scorer.score(board, letters), subset | aside);
      return;
    }
    int letter = Plays.tile(letters, nth);
    if (rack.has(subset, letter)) {
      give(sink, board, rack, letters, nth + 1, rack.take(subset, letter), aside);
    }
    if (rack.hasBlank(subset)) {
      give(
          sink, board, rack, Plays.withBlank(letters, nth), nth + 1, rack.takeBlank(subset), aside);
    }
  }
}
