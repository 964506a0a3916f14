package dev.rackql.internal.dawg;

import dev.rackql.internal.Limits;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A set of words as a minimal graph. Immutable, and no step through it allocates.
 *
 * <p>A node is the edge that was last followed, and carries the letters of the state it leads to,
 * so a step is one bit count. Each word has a rank, its place in alphabetical order from 0.
 */
public final class Dawg {
  public static final int ROOT = 0;
  public static final int NONE = -1;
  private static final long ENDS_WORD = Long.MIN_VALUE;

  private final long[] letters;
  private final int[] firstChild;

  /** How many words are reached through a node's earlier siblings. */
  private final int[] wordsBefore;

  private final int words;
  private @Nullable Alphagrams alphagrams;

  /** Takes each state's edges as a run, children first. The root's run begins at {@code start}. */
  Dawg(long[] edges, int start) {
    letters = new long[edges.length];
    firstChild = new int[edges.length];
    wordsBefore = new int[edges.length];
    long[] stateLetters = new long[edges.length];
    int[] stateWords = new int[edges.length];
    int state = 1;
    for (int node = 1; node < edges.length; node++) {
      long edge = edges[node];
      int target = Edge.target(edge);
      boolean endsWord = (edge & Edge.ENDS_WORD) != 0;
      letters[node] = stateLetters[target] | (endsWord ? ENDS_WORD : 0);
      firstChild[node] = target;
      wordsBefore[node] = stateWords[state];
      stateLetters[state] |= 1L << Edge.letter(edge);
      stateWords[state] += stateWords[target] + (endsWord ? 1 : 0);
      if ((edge & Edge.LAST) != 0) {
        state = node + 1;
      }
    }
    letters[ROOT] = stateLetters[start];
    firstChild[ROOT] = start;
    words = stateWords[start];
  }

  public int words() {
    return words;
  }

  /** The table is made on first use, as that takes a walk through every word. */
  public synchronized Alphagrams alphagrams() {
    if (alphagrams == null) {
      alphagrams = new Alphagrams(this);
    }
    return alphagrams;
  }

  /** The letters that can follow, as bits. */
  public long letters(int node) {
    return letters[node] & ~ENDS_WORD;
  }

  public boolean endsWord(int node) {
    return letters[node] < 0;
  }

  /** The node after a letter that is known to be among {@link #letters}. */
  public int child(int node, int letter) {
    return firstChild[node] + Long.bitCount(letters[node] & ((1L << letter) - 1));
  }

  /** The node after a letter, or {@link #NONE}. */
  public int follow(int node, int letter) {
    return ((letters[node] >>> letter) & 1) == 0 ? NONE : child(node, letter);
  }

  /** How much the step from a node to its child adds to the rank of the words below. */
  int rankStep(int node, int child) {
    return wordsBefore[child] + (endsWord(node) ? 1 : 0);
  }

  public boolean contains(byte[] word) {
    return rank(word, 0, word.length) != NONE;
  }

  /** The rank of the word in {@code word[from, to)}, or {@link #NONE} if it is none. */
  public int rank(byte[] word, int from, int to) {
    int node = ROOT;
    int rank = 0;
    for (int i = from; i < to; i++) {
      int child = follow(node, word[i]);
      if (child == NONE) {
        return NONE;
      }
      rank += rankStep(node, child);
      node = child;
    }
    return endsWord(node) ? rank : NONE;
  }

  /** Shows the visitor every word, in order. */
  public void forEach(WordVisitor visitor) {
    forEachFitting(new int[0], Limits.WORD_TILES, visitor);
  }

  /** Shows the visitor, in order, the words made of these letter counts and blanks. */
  public void forEachFitting(int[] counts, int blanks, WordVisitor visitor) {
    new RackWalk(this, counts, visitor).walk(blanks);
  }

  /** Nodes that lead to the same state of the minimal automaton have the same number here. */
  public int state(int node) {
    return 2 * firstChild[node] + (endsWord(node) ? 1 : 0);
  }

  /** The minimal automaton's size, with its start state, and acceptance marked on states. */
  public Size size() {
    var seen = new BitSet();
    int edges = 0;
    for (int node = 0; node < letters.length; node++) {
      if (!seen.get(state(node))) {
        seen.set(state(node));
        edges += Long.bitCount(letters(node));
      }
    }
    return new Size(seen.cardinality(), edges);
  }

  /** The edges that the constructor was given. */
  long[] edges() {
    long[] edges = new long[letters.length];
    for (int node = 0; node < letters.length; node++) {
      int child = firstChild[node];
      for (long rest = letters(node); rest != 0; rest &= rest - 1, child++) {
        edges[child] =
            Edge.of(Long.numberOfTrailingZeros(rest), endsWord(child))
                | Edge.leadingTo(firstChild[child])
                | (Long.bitCount(rest) == 1 ? Edge.LAST : 0);
      }
    }
    return edges;
  }

  int start() {
    return firstChild[ROOT];
  }

  /** A count of states and edges. */
  public record Size(int states, int edges) {}

  /** Receives each word in a buffer, which the walk then reuses. */
  public interface WordVisitor {
    /** Returns whether to go on. */
    boolean visit(byte[] buffer, int length, int rank);
  }
}
