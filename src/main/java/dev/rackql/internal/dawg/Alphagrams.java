package dev.rackql.internal.dawg;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/**
 * A hash table that finds words by their letters in any order. A key is the sum of a random number
 * for each letter, so a rack's tiles and a board's add up without sorting. It is immutable.
 */
public final class Alphagrams {
  public static final int END = -1;
  private static final long[] LETTER_KEYS = new SplittableRandom(1).longs(Long.SIZE).toArray();

  /** An entry has the low half of its key, its length, and then its letters. */
  private static final int LENGTH = Integer.BYTES;

  private static final int LETTERS = LENGTH + 1;

  /** Most keys have no word. This Bloom filter is small enough to say so from the CPU's cache. */
  private final long[] filter;

  /** Where each bucket starts. Its entries lie together, because memory access is the cost. */
  private final int[] buckets;

  private final ByteBuffer entries;
  private final int mask;

  Alphagrams(Dawg dawg) {
    mask = Integer.highestOneBit(Math.max(dawg.words(), 4)) - 1;
    filter = new long[(mask + 1) / 4];
    buckets = new int[mask + 2];
    dawg.forEach(
        (word, length, rank) -> {
          buckets[bucket(key(word, length))] += LETTERS + length;
          return true;
        });
    for (int bucket = 1; bucket < buckets.length; bucket++) {
      buckets[bucket] += buckets[bucket - 1];
    }
    entries = ByteBuffer.allocate(buckets[mask + 1]);
    dawg.forEach(this::add);
  }

  /** Each bucket fills from its end. */
  private boolean add(byte[] word, int length, int rank) {
    long key = key(word, length);
    int entry = buckets[bucket(key)] - LETTERS - length;
    buckets[bucket(key)] = entry;
    entries.putInt(entry, (int) key).put(entry + LENGTH, (byte) length);
    entries.put(entry + LETTERS, word, 0, length);
    filter[bucket(key) / 4] |= marks(key);
    return true;
  }

  public static long key(int letter) {
    return LETTER_KEYS[letter];
  }

  private static long key(byte[] word, int length) {
    long key = 0;
    for (int at = 0; at < length; at++) {
      key += key(word[at]);
    }
    return key;
  }

  private int bucket(long key) {
    return (int) (key >>> Integer.SIZE) & mask;
  }

  /** A shift takes only the lowest six bits of its distance. */
  private static long marks(long key) {
    return (1L << (int) key) | (1L << (int) (key >>> 8)) | (1L << (int) (key >>> 16));
  }

  /** False if no word has that key; true if one has, and for a few other keys. */
  public boolean mayHave(long key) {
    return (~filter[bucket(key) >>> 2] & marks(key)) == 0;
  }

  /** A word with that key, or {@link #END}. */
  public int first(long key) {
    return mayHave(key) ? onFrom(buckets[bucket(key)], key) : END;
  }

  /** The next word with that key, or {@link #END}. */
  public int next(int word, long key) {
    return onFrom(word + LETTERS + length(word), key);
  }

  private int onFrom(int from, long key) {
    for (int word = from; word < buckets[bucket(key) + 1]; word += LETTERS + length(word)) {
      if (entries.getInt(word) == (int) key) {
        return word;
      }
    }
    return END;
  }

  public int length(int word) {
    return entries.get(word + LENGTH);
  }

  public int letter(int word, int at) {
    return entries.get(word + LETTERS + at);
  }
}
