package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Scorer;
import dev.rackql.internal.tiles.TileSet;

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
  private final LeftParts parts = new LeftParts();
  private final Dawg dawg;
  private final Layout layout;

  private CrossChecks checks;
  private Board board;
  private RackSlots rack;
  private PlaySink sink = (play, score, kept) -> {};
  private int whole;
  private int anchor;

  /** Serves any board with the same layout, tiles and words as {@code like}. */
  public Generator(CrossChecks like) {
    checks = like;
    board = like.board();
    dawg = like.dawg();
    layout = board.layout();
    rack = new RackSlots(board.tileSet());
  }

  /** Gives the sink each play that a subset of the rack has. */
  public void generate(CrossChecks position, RackSlots slots, int subset, PlaySink plays) {
    checks = position;
    board = position.board();
    rack = slots;
    whole = subset;
    sink = plays;
    parts.list(dawg, slots, subset);
    int free = 0;
    for (int index = 1; index < layout.indexes(); index++) {
      if (board.hasTile(index) || !layout.isOnBoard(index)) {
        free = 0;
      } else if (!checks.isAnchor(index)) {
        free++;
      } else {
        int longest =
            (checks.allowed(index) & rack.playable(whole)) == 0
                ? 0
                : Math.min(free + 1, Integer.bitCount(whole));
        anchor = index;
        for (int length = 1; length <= longest; length++) {
          from(length);
        }
        free = 0;
      }
    }
  }

  /** Finds the plays that put {@code length} tiles on the anchor and the squares before it. */
  private void from(int length) {
    if (board.hasTile(anchor - 1)) {
      int first = board.runStart(anchor);
      int node = checks.follow(Dawg.ROOT, first);
      if (node != Dawg.NONE) {
        putTile(anchor, node, whole, Plays.at(first, Plays.PASS));
      }
    } else if (board.hasTile(anchor + 1)) {
      partsBeforeTile(length);
    } else {
      partsOnHook(length);
    }
  }

  /** Tries only the few left parts that the tile after the anchor can continue. */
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

  /** Tries only the parts whose last letter fits the anchor, and that can end or reach a tile. */
  private void partsOnHook(int length) {
    int room = 0;
    while (length + room < TileSet.RACK_SIZE
        && !board.hasTile(anchor + room + 1)
        && (checks.allowed(anchor + room + 1) & rack.playable(whole)) != 0) {
      room++;
    }
    int reaching = board.hasTile(anchor + room + 1) ? 1 << (length + room) : 0;
    int fitting = (2 << (length + room)) - 1;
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
    if (dawg.endsWord(node)) {
      record(play, kept);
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

  private void record(long play, int kept) {
    if (Plays.count(play) == 1 && !board.namesLoneTile(anchor)) {
      return;
    }
    if (rack.hasBlank(whole)) {
      Spellings.give(sink, board, rack, play, 0, whole, 0);
    } else {
      sink.accept(play, Scorer.score(board, play), kept);
    }
  }
}
