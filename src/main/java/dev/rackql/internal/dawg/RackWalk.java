package dev.rackql.internal.dawg;

import dev.rackql.internal.Limits;

/** One walk through the words that a rack can make. Real tiles go first, so no word comes twice. */
final class RackWalk {
  private final Dawg dawg;
  private final int[] counts;
  private final Dawg.WordVisitor visitor;
  private final byte[] word = new byte[Limits.WORD_TILES + 1];

  RackWalk(Dawg dawg, int[] counts, Dawg.WordVisitor visitor) {
    this.dawg = dawg;
    this.counts = counts.clone();
    this.visitor = visitor;
  }

  void walk(int blanks) {
    long held = 0;
    for (int letter = 0; letter < counts.length; letter++) {
      held |= counts[letter] > 0 ? 1L << letter : 0;
    }
    walk(Dawg.ROOT, 0, 0, held, blanks);
  }

  private boolean walk(int node, int length, int rank, long held, int blanks) {
    if (dawg.endsWord(node) && !visitor.visit(word, length, rank)) {
      return false;
    }
    for (long rest = dawg.letters(node) & (blanks > 0 ? -1 : held); rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      long bit = 1L << letter;
      int child = dawg.child(node, letter);
      int childRank = rank + dawg.rankStep(node, child);
      word[length] = (byte) letter;
      boolean goOn;
      if ((held & bit) != 0) {
        long stillHeld = --counts[letter] == 0 ? held & ~bit : held;
        goOn = walk(child, length + 1, childRank, stillHeld, blanks);
        counts[letter]++;
      } else {
        goOn = walk(child, length + 1, childRank, held, blanks - 1);
      }
      if (!goOn) {
        return false;
      }
    }
    return true;
  }
}
