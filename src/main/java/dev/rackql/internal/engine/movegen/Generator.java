package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Scorer;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * Finds every legal play (Appel and Jacobson, "The World's Fastest Scrabble Program", 1988).
 *
 * <p>A play covers an anchor: an empty square beside a tile. From its first anchor it has a left
 * part, which is either the tiles that lie there or rack tiles on free squares, and it is extended
 * to the right through the word graph, within each square's cross-check. Columns are just more
 * rows.
 *
 * <p>For one thread. Once its buffers have grown, it allocates nothing.
 */
public final class Generator {
  private static final int SIZES = TileSet.RACK_SIZE + 1;
  private static final int ANY_SIZE = -1;

  private final LeftParts parts = new LeftParts();
  private final Bounds bounds = new Bounds();
  private final Dawg dawg;
  private final Layout layout;
  private final boolean symmetric;

  /** Each anchor times {@link #SIZES}, plus a number of rack tiles that can end on it. */
  private final int[] starts;

  private final int[] startBounds;
  private final long[] bestFirst;

  private CrossChecks checks;
  private Board board;
  private RackSlots rack;
  private PlaySink sink = (play, score, kept) -> {};
  private int whole;
  private int anchor;

  /** The numbers of tiles, as bits, that a play is wanted with. */
  private int sizes;

  /** For boards with the same layout, tiles and words as this one. */
  public Generator(CrossChecks like) {
    checks = like;
    board = like.board();
    dawg = like.dawg();
    layout = board.layout();
    symmetric = layout.isSymmetric();
    rack = new RackSlots(board.tileSet());
    starts = new int[layout.indexes()];
    startBounds = new int[starts.length * SIZES];
    bestFirst = new long[starts.length];
  }

  /** Gives the sink each play that a subset of the rack has. */
  public void generate(CrossChecks position, RackSlots slots, int subset, PlaySink plays) {
    int count = prepare(position, slots, subset, plays);
    sizes = ANY_SIZE;
    for (int i = 0; i < count; i++) {
      from(starts[i]);
    }
  }

  /**
   * Tries the most promising starts first, and leaves out plays that cannot beat the sink's best.
   */
  public void generateBest(
      CrossChecks position, RackSlots slots, int[] keptValues, BestPlaySink best) {
    int count = prepare(position, slots, slots.all(), best);
    bounds.takeRack(slots, keptValues, parts.wordLengths[0]);
    for (int i = 0; i < count; i++) {
      int length = starts[i] % SIZES;
      bestFirst[i] =
          ((long)
                      bounds.from(
                          checks, starts[i] / SIZES + 1 - length, length, startBounds, i * SIZES)
                  << Integer.SIZE)
              | i;
    }
    Arrays.sort(bestFirst, 0, count);
    for (int place = count - 1;
        place >= 0 && bestFirst[place] >> Integer.SIZE >= best.equityToBeat();
        place--) {
      int i = (int) bestFirst[place];
      sizes = 0;
      for (int size = 1; size < SIZES; size++) {
        sizes |= startBounds[i * SIZES + size] >= best.equityToBeat() ? 1 << size : 0;
      }
      from(starts[i]);
    }
  }

  /** Lists the left parts and the starts, and tells how many starts there are. */
  private int prepare(CrossChecks position, RackSlots slots, int subset, PlaySink plays) {
    checks = position;
    board = position.board();
    rack = slots;
    whole = subset;
    sink = plays;
    parts.list(dawg, slots, subset);
    int count = 0;
    int free = 0;
    for (int index = 1; index < layout.indexes(); index++) {
      if (board.hasTile(index) || !layout.isOnBoard(index)) {
        free = 0;
      } else if (!isAnchor(index)) {
        free++;
      } else {
        int longest =
            (checks.allowed(index) & rack.playable(whole)) == 0
                ? 0
                : Math.min(free + 1, Integer.bitCount(whole));
        for (int length = 1; length <= longest; length++) {
          starts[count++] = index * SIZES + length;
        }
        free = 0;
      }
    }
    return count;
  }

  private boolean isAnchor(int index) {
    if (board.isEmpty()) {
      // Where each opening down has a twin across, only that is listed.
      int start = layout.index(layout.start().row(), layout.start().column(), true);
      return index == start || (index == layout.mirror(start) && !symmetric);
    }
    return board.hasCrossWord(index) || board.hasTile(index - 1) || board.hasTile(index + 1);
  }

  private void from(int start) {
    anchor = start / SIZES;
    if (board.hasTile(anchor - 1)) {
      int first = board.runStart(anchor);
      int node = checks.follow(Dawg.ROOT, first);
      if (node != Dawg.NONE) {
        putTile(anchor, node, whole, Plays.at(first, Plays.PASS));
      }
    } else if (board.hasTile(anchor + 1)) {
      partsBeforeTile(start % SIZES);
    } else {
      partsOnHook(start % SIZES);
    }
  }

  /** Few parts can go on with the tile that follows the anchor. */
  private void partsBeforeTile(int length) {
    long following = 1L << Plays.letter(board.tile(anchor + 1));
    long allowed = checks.allowed(anchor);
    for (int part = parts.start(length), end = parts.start(length + 1); part < end; part++) {
      if ((parts.next[part] & following) != 0
          && ((allowed >>> Plays.tile(parts.tiles[part], length - 1)) & 1) != 0) {
        extend(part, length);
      }
    }
  }

  /** Few parts end in a letter that the anchor allows, and then become a word or reach a tile. */
  private void partsOnHook(int length) {
    int room = 0;
    while (length + room < TileSet.RACK_SIZE
        && !board.hasTile(anchor + room + 1)
        && (checks.allowed(anchor + room + 1) & rack.playable(whole)) != 0) {
      room++;
    }
    int reaching =
        board.hasTile(anchor + room + 1) && sizes >> (length + room) != 0
            ? 1 << (length + room)
            : 0;
    int fitting = ((2 << (length + room)) - 1) & sizes;
    for (long rest = checks.allowed(anchor) & parts.lastLetters(length);
        rest != 0;
        rest &= rest - 1) {
      for (int part = parts.firstEnding(length, Long.numberOfTrailingZeros(rest));
          part != LeftParts.END;
          part = parts.sibling[part]) {
        if (((parts.wordLengths[part] & fitting) | (parts.partLengths[part] & reaching)) != 0) {
          extend(part, length);
        }
      }
    }
  }

  private void extend(int part, int length) {
    extendRight(
        anchor + 1,
        parts.node[part],
        parts.kept[part],
        Plays.at(anchor + 1 - length, parts.tiles[part]));
  }

  /** Runs through the tiles that lie next, records the word if it is one, and goes on. */
  private void extendRight(int from, int before, int kept, long play) {
    int index = from;
    int node = before;
    for (; board.hasTile(index); index++) {
      node = dawg.follow(node, Plays.letter(board.tile(index)));
      if (node == Dawg.NONE) {
        return;
      }
    }
    if (dawg.endsWord(node) && ((sizes >> Plays.count(play)) & 1) != 0) {
      record(play, index, kept);
    }
    putTile(index, node, kept, play);
  }

  private void putTile(int index, int node, int kept, long play) {
    for (long rest = dawg.letters(node) & checks.allowed(index) & rack.playable(kept);
        rest != 0;
        rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      extendRight(
          index + 1, dawg.child(node, letter), rack.take(kept, letter), Plays.append(play, letter));
    }
  }

  private void record(long play, int end, int kept) {
    // One letter is no word, and a lone tile that makes two words has been found across.
    if (Plays.count(play) == 1
        && (end - Plays.start(play) == 1
            || (!layout.isAcross(anchor) && board.hasCrossWord(anchor)))) {
      return;
    }
    if (rack.hasBlank(whole)) {
      assignBlanks(play, 0, whole);
    } else {
      sink.accept(play, Scorer.score(board, play), kept);
    }
  }

  /**
   * The search finds each word once. Every way to spell it with the blanks is a play of its own.
   */
  private void assignBlanks(long play, int nth, int kept) {
    if (nth == Plays.count(play)) {
      sink.accept(play, Scorer.score(board, play), kept);
      return;
    }
    int letter = Plays.tile(play, nth);
    if (rack.has(kept, letter)) {
      assignBlanks(play, nth + 1, rack.take(kept, letter));
    }
    if (rack.hasBlank(kept)) {
      assignBlanks(Plays.withBlank(play, nth), nth + 1, rack.takeBlank(kept));
    }
  }
}
