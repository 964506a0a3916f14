package dev.rackql.internal.wordlist;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** One word of a list, spelt in tiles, with what the list says of it. */
@SuppressWarnings("ArrayRecordComponent") // Millions are held at once; none is compared or hashed.
public record Entry(byte[] letters, Facts facts) {
  static final Comparator<Entry> ALPHABETICAL = (a, b) -> Arrays.compare(a.letters, b.letters);

  boolean isAlphagram() {
    return IntStream.range(1, letters.length).allMatch(i -> letters[i - 1] <= letters[i]);
  }
}
