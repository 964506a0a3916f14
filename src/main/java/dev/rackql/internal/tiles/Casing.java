package dev.rackql.internal.tiles;

import java.util.Locale;
import java.util.stream.Stream;

/** Which capital goes with which small letter. A tile's two cases must lead back to it alone. */
enum Casing {
  USUAL(Locale.ROOT),
  /** The capital of ı is I, and that of i is İ. */
  TURKIC(Locale.forLanguageTag("tr"));

  private final Locale locale;

  Casing(Locale locale) {
    this.locale = locale;
  }

  /** For a set with these tiles, in either case. */
  static Casing of(Stream<String> tiles) {
    return tiles.anyMatch(tile -> tile.equals("ı") || tile.equals("İ")) ? TURKIC : USUAL;
  }

  String lower(String text) {
    return text.toLowerCase(locale);
  }

  String upper(String text) {
    // Otherwise one ß would become the two tiles SS.
    return text.replace('ß', 'ẞ').toUpperCase(locale);
  }
}
