package dev.rackql.internal.input.table;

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
    return Sample.commonest(texts.map(LetterCase::of), LOWER);
  }
}
