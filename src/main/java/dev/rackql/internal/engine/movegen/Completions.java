package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Alphagrams;

/**
 * Finds the letters that a blank could be, to make a word with some given letters. Many spans run
 * through the same tile, so the latest answers are cached. For one thread.
 */
final class Completions {
  private static final int KEPT = 1 << 11;

  private final Alphagrams words;
  private final int alphabet;
  private final long[] keys = new long[KEPT];
  private final long[] letters = new long[KEPT];

  Completions(Alphagrams words, int alphabet) {
    this.words = words;
    this.alphabet = alphabet;
    // The empty set of letters has the key 0, which must not look like a cached answer.
    keys[0] = -1;
  }

  /** Returns the letters as bits. Now and then it includes one that makes no word. */
  long of(long key) {
    int place = (int) key & (KEPT - 1);
    if (keys[place] != key) {
      long found = 0;
      for (int letter = 0; letter < alphabet; letter++) {
        found |= (words.mayHave(key + Alphagrams.key(letter)) ? 1L : 0) << letter;
      }
      keys[place] = key;
      letters[place] = found;
    }
    return letters[place];
  }
}
