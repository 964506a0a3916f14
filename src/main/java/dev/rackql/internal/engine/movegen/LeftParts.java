package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * The beginnings of words that a rack can spell, by length: each is a left part and the tile on the
 * anchor. They depend on the rack alone, so they are listed once and tried at every anchor.
 */
final class LeftParts {
  static final int END = -1;

  /** For each part: where it leads in the graph, what is left of the rack, and its tiles. */
  int[] node = new int[1024];

  int[] kept = new int[node.length];
  long[] tiles = new long[node.length];

  /** The letters that can follow it. */
  long[] next = new long[node.length];

  /** The lengths, as bits, of the words that it begins and that the rack alone can finish. */
  int[] wordLengths = new int[node.length];

  /** The lengths, as bits, of the longer parts that it begins, and its own. */
  int[] partLengths = new int[node.length];

  /** The next part of the same length and last letter. */
  int[] sibling = new int[node.length];

  private int[] parent = new int[node.length];

  private final int[] starts = new int[TileSet.RACK_SIZE + 2];
  private final int[] firstEnding = new int[(TileSet.RACK_SIZE + 1) * Long.SIZE];
  private final long[] lastLetters = new long[TileSet.RACK_SIZE + 1];
  private int size;

  void list(Dawg dawg, RackSlots rack, int whole) {
    size = 0;
    add(dawg, Dawg.ROOT, whole, Plays.PASS, END);
    starts[1] = size;
    for (int length = 1; length <= TileSet.RACK_SIZE; length++) {
      lastLetters[length] = 0;
      for (int part = starts[length - 1]; part < starts[length]; part++) {
        for (long rest = next[part] & rack.playable(kept[part]); rest != 0; rest &= rest - 1) {
          int letter = Long.numberOfTrailingZeros(rest);
          add(
              dawg,
              dawg.child(node[part], letter),
              rack.take(kept[part], letter),
              Plays.append(tiles[part], letter),
              part);
          sibling[size - 1] =
              (lastLetters[length] & (1L << letter)) == 0 ? END : firstEnding(length, letter);
          firstEnding[length * Long.SIZE + letter] = size - 1;
          lastLetters[length] |= 1L << letter;
        }
      }
      starts[length + 1] = size;
    }
    for (int part = size - 1; part > 0; part--) {
      wordLengths[parent[part]] |= wordLengths[part];
      partLengths[parent[part]] |= partLengths[part];
    }
  }

  private void add(Dawg dawg, int to, int left, long spelt, int from) {
    if (size == node.length) {
      grow();
    }
    node[size] = to;
    kept[size] = left;
    tiles[size] = spelt;
    next[size] = dawg.letters(to);
    partLengths[size] = 1 << Plays.count(spelt);
    wordLengths[size] = dawg.endsWord(to) ? partLengths[size] : 0;
    parent[size++] = from;
  }

  private void grow() {
    int larger = 2 * size;
    node = Arrays.copyOf(node, larger);
    kept = Arrays.copyOf(kept, larger);
    tiles = Arrays.copyOf(tiles, larger);
    next = Arrays.copyOf(next, larger);
    wordLengths = Arrays.copyOf(wordLengths, larger);
    partLengths = Arrays.copyOf(partLengths, larger);
    sibling = Arrays.copyOf(sibling, larger);
    parent = Arrays.copyOf(parent, larger);
  }

  /** The parts of one length lie from its start to the next length's. */
  int start(int length) {
    return starts[length];
  }

  /** The letters, as bits, that parts of this length end in. */
  long lastLetters(int length) {
    return lastLetters[length];
  }

  int firstEnding(int length, int letter) {
    return firstEnding[length * Long.SIZE + letter];
  }
}
