package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Scorer;

/** Turns a word that was found once into a play for each way of using the blanks in it. */
final class Spellings {
  private Spellings() {}

  /** Gives the sink each way in which the subset spells the letters. {@code aside} is kept too. */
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
