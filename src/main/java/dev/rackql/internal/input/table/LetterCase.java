package dev.rackql.internal.input.table;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How an entry is capitalised, which tells words from names, titles and definitions. */
public enum LetterCase {
  LOWER,
  UPPER,
  MIXED;

  public static LetterCase of(String text) {
    boolean upper = false;
    boolean lower = false;
    for (int i = 0; i < text.length(); i++) {
      upper |= Character.isUpperCase(text.charAt(i));
      lower |= Character.isLowerCase(text.charAt(i)) && text.charAt(i) != 'ß';
    }
    if (!upper) {
      return LOWER;
    }
    return lower ? MIXED : UPPER;
  }

  /** The case that most of them have. */
  public static LetterCase usual(Stream<String> texts) {
    Map<LetterCase, Long> counts =
        texts.collect(Collectors.groupingBy(LetterCase::of, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(LOWER);
  }
}
