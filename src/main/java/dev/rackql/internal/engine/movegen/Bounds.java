package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * The most equity that plays from one start could have: as if the dearest tiles that fit lay on the
 * best squares, and made a word. A search for the best play skips what cannot beat the best so far.
 */
final class Bounds {
  static final int NONE = Integer.MIN_VALUE;
  private static final int POINT = 100;
  private static final int SIZES = TileSet.RACK_SIZE + 1;

  /** By the number of tiles played: the best value that can be kept. */
  private final int[] bestKept = new int[SIZES];

  /** The rack's face values, dearest first, and the letter of each as a bit. */
  private final int[] values = new int[TileSet.RACK_SIZE];

  private final long[] letters = new long[TileSet.RACK_SIZE];

  /**
   * For each square that the play fills: its factor in the main word, in its cross-word, and its
   * dearest tile.
   */
  private final int[] letterFactors = new int[TileSet.RACK_SIZE];

  private final int[] crossFactors = new int[TileSet.RACK_SIZE];
  private final int[] dearest = new int[TileSet.RACK_SIZE];
  private int size;
  private int wordLengths;

  /** {@code rackWordLengths} has a bit for each length of word that the rack makes by itself. */
  void takeRack(RackSlots rack, int[] keptValues, int rackWordLengths) {
    size = rack.size();
    wordLengths = rackWordLengths;
    Arrays.fill(bestKept, NONE);
    for (int kept = 0; kept < rack.all(); kept++) {
      int played = size - Integer.bitCount(kept);
      bestKept[played] = Math.max(bestKept[played], keptValues[kept]);
    }
    for (int slot = 0; slot < size; slot++) {
      int value = rack.score(1 << slot);
      int place = slot;
      for (; place > 0 && values[place - 1] < value; place--) {
        values[place] = values[place - 1];
        letters[place] = letters[place - 1];
      }
      values[place] = value;
      letters[place] = rack.playable(1 << slot);
    }
  }

  /**
   * Writes the bound for each number of tiles, from {@code fewest} on, of plays whose first tile
   * goes on the index. Returns the highest.
   */
  int from(CrossChecks checks, int first, int fewest, int[] bounds, int offset) {
    Board board = checks.board();
    Layout layout = board.layout();
    Arrays.fill(bounds, offset, offset + SIZES, NONE);
    int highest = NONE;
    int through = 0;
    boolean runsThrough = false;
    int wordFactor = 1;
    int crossWords = 0;
    int index = board.runStart(first);
    for (int count = 0; ; index++) {
      if (board.hasTile(index)) {
        through += board.value(board.tile(index));
        runsThrough = true;
        continue;
      }
      if (count >= fewest && (runsThrough || ((wordLengths >> count) & 1) != 0)) {
        int score =
            through * wordFactor
                + crossWords
                + tiles(count, wordFactor)
                + (count == TileSet.RACK_SIZE ? layout.bonus() : 0);
        bounds[offset + count] = score * POINT + bestKept[count];
        highest = Math.max(highest, bounds[offset + count]);
      }
      int slot = 0;
      while (slot < size && (letters[slot] & checks.allowed(index)) == 0) {
        slot++;
      }
      if (count == size || slot == size) {
        return highest;
      }
      wordFactor *= layout.wordFactor(index);
      int cross = board.hasCrossWord(index) ? layout.wordFactor(index) : 0;
      crossWords += cross * board.crossScore(index);
      letterFactors[count] = layout.letterFactor(index);
      crossFactors[count] = cross * layout.letterFactor(index);
      dearest[count++] = values[slot];
    }
  }

  /**
   * The lesser of two bounds: each square has the dearest tile that fits, or each tile is used
   * once.
   */
  private int tiles(int count, int wordFactor) {
    int eachSquare = 0;
    int sum = 0;
    int most = 0;
    int second = 0;

    for (int i = 0; i < count; i++) {
      int factor = letterFactors[i] * wordFactor + crossFactors[i];
      eachSquare += factor * dearest[i];
      sum += factor - wordFactor;

      second = Math.max(second, Math.min(most, factor - wordFactor));
      most = Math.max(most, factor - wordFactor);
    }
    int eachTile =
        most * values[0]
            + (count > 1 ? second * values[1] : 0)
            + (count > 2 ? (sum - most - second) * values[2] : 0);
    for (int i = 0; i < count; i++) {
      eachTile += wordFactor * values[i];
    }
    return Math.min(eachSquare, eachTile);
  }
}
