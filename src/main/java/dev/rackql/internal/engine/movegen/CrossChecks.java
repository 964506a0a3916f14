package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Plays;

/** A board, and for each empty square the letters that its cross-word allows. For one thread. */
public final class CrossChecks {
  private static final long ANY_LETTER = Long.MAX_VALUE;

  private final Board board;
  private final Layout layout;
  private final Dawg dawg;
  private final long[] allowed;

  /** Works on a copy of the board. */
  public CrossChecks(Board original, Dawg dawg) {
    this.board = original.copy();
    this.layout = board.layout();
    this.dawg = dawg;
    this.allowed = new long[layout.indexes()];
    for (int index = 0; index < allowed.length; index++) {
      check(index);
    }
  }

  public CrossChecks(CrossChecks other) {
    this.board = other.board.copy();
    this.layout = other.layout;
    this.dawg = other.dawg;
    this.allowed = other.allowed.clone();
  }

  /** Overwrites this with another that has the same layout and words. */
  public void copyFrom(CrossChecks other) {
    board.copyFrom(other.board);
    System.arraycopy(other.allowed, 0, allowed, 0, allowed.length);
  }

  /** Callers must change the board only through this class. */
  public Board board() {
    return board;
  }

  public Dawg dawg() {
    return dawg;
  }

  /** The letters, as bits, that may go on an empty square. None may go off the board. */
  public long allowed(int index) {
    return allowed[index];
  }

  /** Whether an empty square joins a play to the board. */
  boolean isAnchor(int index) {
    if (board.isEmpty()) {
      // Where each opening down has a twin across, only that is listed.
      int start = layout.startIndex(true);
      return index == start || (index == layout.mirror(start) && !layout.isSymmetric());
    }
    return board.hasCrossWord(index) || board.hasTile(index - 1) || board.hasTile(index + 1);
  }

  /** Places the play, and checks again only the squares at the ends of the words that it forms. */
  public void place(long play) {
    int filled = board.place(play);
    if (filled != 0) {
      checkEnds(Plays.start(play));
    }
    for (int rest = filled; rest != 0; rest &= rest - 1) {
      checkEnds(layout.mirror(Plays.start(play) + Integer.numberOfTrailingZeros(rest)));
    }
  }

  private void checkEnds(int index) {
    check(board.runStart(index) - 1);
    check(board.runEnd(index));
  }

  /** The word along this index is the cross-word of plays that run the other way. */
  private void check(int index) {
    if (!layout.isOnBoard(index) || board.hasTile(index)) {
      return;
    }
    int crossing = layout.mirror(index);
    if (!board.hasCrossWord(crossing)) {
      allowed[crossing] = ANY_LETTER;
      return;
    }
    long letters = 0;
    int before = follow(Dawg.ROOT, board.runStart(index));
    for (long rest = before == Dawg.NONE ? 0 : dawg.letters(before); rest != 0; rest &= rest - 1) {
      int end = follow(dawg.child(before, Long.numberOfTrailingZeros(rest)), index + 1);
      letters |= end != Dawg.NONE && dawg.endsWord(end) ? Long.lowestOneBit(rest) : 0;
    }
    allowed[crossing] = letters;
  }

  /** The node after the tiles that lie from the index on, or {@link Dawg#NONE}. */
  public int follow(int from, int index) {
    int node = from;
    for (int i = index; node != Dawg.NONE && board.hasTile(i); i++) {
      node = dawg.follow(node, Plays.letter(board.tile(i)));
    }
    return node;
  }
}
