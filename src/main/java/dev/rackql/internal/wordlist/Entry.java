package dev.rackql.internal.wordlist;

import java.util.Arrays;
import java.util.Comparator;

/** One word of a list, spelt in tiles, with what the list says of it. */
@SuppressWarnings("ArrayRecordComponent") // Millions are held at once; none is compared or hashed.
public record Entry(byte[] letters, Facts facts) {
  static final Comparator<Entry> ALPHABETICAL = (a, b) -> Arrays.compare(a.letters, b.letters);
}
