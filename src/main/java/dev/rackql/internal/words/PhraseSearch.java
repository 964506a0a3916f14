package dev.rackql.internal.words;

import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds every set of words that uses exactly the tiles of a phrase, each set once. Some word of a
 * set must use the rarest letter that is left, so each step tries only the words that have it. The
 * last word of a set is looked up by its tiles.
 */
final class PhraseSearch {
  private static final long STEPS_BETWEEN_PAUSES = 1 << 25;

  /** Receives the sets. Either method stops the search by returning false. */
  interface Listener {
    /** The first {@code count} numbers of the array are the words' indexes in the list. */
    boolean found(int[] words, int count);

    /** Is called now and then, with how many times a word has been tried. */
    boolean pause(long steps);
  }

  /** The words that may still be chosen. Their tiles lie side by side, to be tried quickly. */
  private static final class Pool {
    final int[] words;
    final long[] tiles;
    int size;
    int longest;

    Pool(int capacity) {
      words = new int[capacity];
      tiles = new long[capacity];
    }
  }

  private final PackedTiles packing;
  private final long phrase;
  private final int phraseLength;
  private final int[] lengths;
  private final int shortest;
  private final AnagramIndex anagrams;
  private final Listener listener;

  /** Whether every set with the word, and with those chosen before it, has been found. */
  private final boolean[] spent;

  private final int[] chosen = new int[PackedTiles.MOST];

  /** One for each word of a set. The first has all the words. */
  private final List<Pool> pools = new ArrayList<>();

  private int size;
  private long steps;
  private long nextPause = STEPS_BETWEEN_PAUSES;

  /** Every word must fit the phrase. Sets of words from early in the list are found first. */
  PhraseSearch(Rack phrase, List<byte[]> words, Listener listener) {
    this.packing = new PackedTiles(phrase, words);
    this.phrase = packing.of(phrase.sorted());
    this.phraseLength = phrase.size();
    this.lengths = words.stream().mapToInt(word -> word.length).toArray();
    this.shortest = IntStream.of(lengths).min().orElse(1);
    this.listener = listener;
    this.spent = new boolean[words.size()];
    var all = new Pool(words.size());
    Arrays.setAll(all.words, word -> word);
    Arrays.setAll(all.tiles, word -> packing.of(words.get(word)));
    pools.add(all);
    this.anagrams = new AnagramIndex(all.tiles);
  }

  /** Finds the sets of so many words. Tells whether the listener wants more. */
  boolean findSetsOf(int count) {
    size = count;
    if (count == 0) {
      return phraseLength > 0 || listener.found(chosen, 0);
    }

    while (pools.size() < count) {
      pools.add(new Pool(lengths.length));
    }
    // Of the words of a set, the one that is latest in the list is chosen first.
    Pool all = pools.get(0);
    all.longest = 0;
    for (int word = 0; word < lengths.length; word++) {
      chosen[0] = word;
      all.size = word + 1;
      all.longest = Math.max(all.longest, lengths[word]);
      if (!extend(1, phrase - all.tiles[word], phraseLength - lengths[word], all)) {
        return false;
      }
    }
    return true;
  }

  /** Uses up the tiles that are left, with the words that the set still lacks. */
  private boolean extend(int depth, long left, int length, Pool wider) {
    int wanted = size - depth;
    if (length < wanted * shortest || length > wanted * wider.longest) {
      return true;
    }
    if (wanted <= 1) {
      return wanted == 0 ? listener.found(chosen, size) : finish(left);
    }
    steps += wider.size;
    if (steps >= nextPause) {
      nextPause = steps + STEPS_BETWEEN_PAUSES;
      if (!listener.pause(steps)) {
        return false;
      }
    }
    Pool pool = pools.get(depth);
    fill(pool, wider, left);
    long rarest = packing.rarest(left);
    boolean goOn = true;
    for (int i = 0; i < pool.size && goOn; i++) {
      if ((pool.tiles[i] & rarest) != 0) {
        int word = pool.words[i];
        chosen[depth] = word;
        goOn = extend(depth + 1, left - pool.tiles[i], length - lengths[word], pool);
        spent[word] = true;
        // With the whole phrase for its tiles, the word is never chosen again at a deeper level.
        pool.tiles[i] = phrase;
      }
    }
    for (int i = 0; i < pool.size; i++) {
      spent[pool.words[i]] = false;
    }
    return goOn;
  }

  private void fill(Pool pool, Pool wider, long left) {
    int fitting = 0;
    // Without a branch, which the processor would often guess wrong.
    for (int i = 0; i < wider.size; i++) {
      pool.words[fitting] = i;
      fitting += packing.oneIfContains(left, wider.tiles[i]);
    }
    pool.size = fitting;
    pool.longest = 0;
    for (int i = 0; i < fitting; i++) {
      pool.tiles[i] = wider.tiles[pool.words[i]];
      pool.words[i] = wider.words[pool.words[i]];
      pool.longest = Math.max(pool.longest, lengths[pool.words[i]]);
    }
  }

  private boolean finish(long left) {
    steps++;
    for (int word = anagrams.first(left); word <= chosen[0]; word = anagrams.next(word)) {
      chosen[size - 1] = word;
      if (!spent[word] && !listener.found(chosen, size)) {
        return false;
      }
    }
    return true;
  }
}
