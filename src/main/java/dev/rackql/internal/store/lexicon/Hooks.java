package dev.rackql.internal.store.lexicon;

import dev.rackql.internal.dawg.Dawg;
import java.util.BitSet;
import java.util.List;

/** Each word's front and back hooks, and whether it is itself a shorter word with a hook. */
final class Hooks {
  private final long[] front;
  private final long[] back;
  private final BitSet innerFront = new BitSet();
  private final BitSet innerBack = new BitSet();

  Hooks(List<byte[]> words, Dawg dawg) {
    front = new long[words.size()];
    back = new long[words.size()];
    for (int rank = 0; rank < words.size(); rank++) {
      byte[] word = words.get(rank);
      int withoutFirst = dawg.rank(word, 1, word.length);
      if (withoutFirst != Dawg.NONE) {
        front[withoutFirst] |= 1L << word[0];
        innerFront.set(rank);
      }
      int withoutLast = dawg.rank(word, 0, word.length - 1);
      if (withoutLast != Dawg.NONE) {
        back[withoutLast] |= 1L << word[word.length - 1];
        innerBack.set(rank);
      }
    }
  }

  long front(int rank) {
    return front[rank];
  }

  long back(int rank) {
    return back[rank];
  }

  boolean innerFront(int rank) {
    return innerFront.get(rank);
  }

  boolean innerBack(int rank) {
    return innerBack.get(rank);
  }
}
