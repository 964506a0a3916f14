package dev.rackql.internal.words;

import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The lists that a club hands to a newcomer. */
final class ClubLists {
  private static final String SHORT = "-4";
  private static final int LONGEST_DUMP = 8;

  /** At least this share of the letters of a vowel dump are vowels. */
  private static final double VOWELS_OF_DUMP = 0.7;

  /** A search, under its heading. Searches in a row may share one. */
  record Part(String heading, Search search) {}

  private ClubLists() {}

  /**
   * Each list also keeps to the user's filters. One that needs a tile which the set lacks is left
   * out.
   */
  static List<Part> of(Search filters, TileSet tiles) {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part("Two letters", filters.with(Filter.LENGTH, "2")));
    parts.add(new Part("Three letters", filters.with(Filter.LENGTH, "3")));
    for (String letter : List.of("J", "Q", "X", "Z")) {
      if (has(tiles, letter)) {
        Search with = filters.with(Filter.INCLUDES, letter).with(Filter.LENGTH, SHORT);
        parts.add(new Part("Short " + letter + " words", with));
      }
    }
    if (has(tiles, "q", "u")) {
      parts.add(
          new Part("Q without U", filters.with(Filter.INCLUDES, "q").with(Filter.EXCLUDES, "u")));
    }
    for (int length = 3; length <= LONGEST_DUMP; length++) {
      String vowels = (int) Math.ceil(VOWELS_OF_DUMP * length) + "-";
      parts.add(
          new Part(
              "Vowel dumps", filters.with(Filter.LENGTH, "" + length).with(Filter.VOWELS, vowels)));
    }
    return parts;
  }

  private static boolean has(TileSet tiles, String... letters) {
    return Stream.of(letters).allMatch(letter -> tiles.letterOf(letter) >= 0);
  }
}
