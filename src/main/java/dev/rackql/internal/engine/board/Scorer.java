package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.TileSet;

/** Scores a play before it is placed. */
public final class Scorer {
  private Scorer() {}

  /** The main word, each cross-word, and the bonus. Premiums count only under the new tiles. */
  public static int score(Board board, long play) {
    Layout layout = board.layout();
    int count = Plays.count(play);
    int main = 0;
    int factor = 1;
    int crossWords = 0;
    int nth = 0;
    for (int index = Plays.start(play); nth < count || board.hasTile(index); index++) {
      if (board.hasTile(index)) {
        main += board.value(board.tile(index));
        continue;
      }
      int letter = board.value(Plays.tile(play, nth++)) * layout.letterFactor(index);
      main += letter;
      factor *= layout.wordFactor(index);
      if (board.hasCrossWord(index)) {
        crossWords += (board.crossScore(index) + letter) * layout.wordFactor(index);
      }
    }
    return main * factor + crossWords + (count == TileSet.RACK_SIZE ? layout.bonus() : 0);
  }
}
