package dev.rackql.internal.words;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Range;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A search in plain words, such as "Words of 2 to 3 letters, with no slur or obscenity". */
final class SearchTitle {
  private SearchTitle() {}

  /** The noun is what the search finds. A new filter does not compile until it is worded here. */
  static String of(String noun, Search search) {
    List<String> parts = new ArrayList<>();
    String rack = search.rack();
    if (rack != null) {
      String tiles = rack.equals("-") ? "a list of racks" : capitals(rack);
      parts.add((search.has(Setting.ANAGRAM) ? "that use all of " : "made from ") + tiles);
    }
    if (search.has(Setting.THROUGH)) {
      parts.add("through " + capitals(search.settings().getOrDefault(Setting.THROUGH, "")));
    }
    for (Search.Criterion each : search.criteria()) {
      parts.add(
          BadInputException.reading(
              each.filter().field(), () -> phrase(each.filter(), each.argument())));
    }
    String title = parts.isEmpty() ? noun : noun + " " + String.join(", ", parts);
    if (search.limit() != Rows.NO_LIMIT) {
      String order = search.sort().name().toLowerCase(Locale.ROOT);
      String end = search.has(Setting.REVERSE) ? "last" : "first";
      return "%s: the %s %s in %s order".formatted(title, end, search.limit(), order);
    }
    return title;
  }

  private static String phrase(Filter filter, String text) {
    return switch (filter) {
      case LENGTH -> "of " + number(text, "letter");
      case SCORE -> "worth " + number(text, "point");
      case VOWELS -> "with " + number(text, "vowel");
      case UNIQUE_LETTERS -> "with " + number(text, "different letter");
      case ANAGRAMS -> "in anagram groups of " + number(text, "word");
      case COMMON -> "in everyday use";
      case COMMONNESS -> "of commonness " + range(text);
      case CLEAN -> "with no slur or obscenity";
      case PATTERN -> "that fit " + capitals(text);
      case NOT_PATTERN -> "that do not fit " + capitals(text);
      case SHAPE -> "shaped like " + capitals(text);
      case WORDLE -> "that fit the guess " + text;
      case STARTS -> "that start with " + capitals(text);
      case ENDS -> "that end in " + capitals(text);
      case CONTAINS -> "that contain " + capitals(text);
      case REGEX -> "that match " + text;
      case INCLUDES -> "with " + capitals(text);
      case EXCLUDES -> "without " + capitals(text);
      case ONLY -> "with only the letters " + capitals(text);
      case FRONT_HOOKS -> "with " + number(text, "front hook");
      case BACK_HOOKS -> "with " + number(text, "back hook");
      case TAKES_PREFIX -> "that take " + capitals(text) + "-";
      case TAKES_SUFFIX -> "that take -" + capitals(text);
      case NOT_TAKES_PREFIX -> "that do not take " + capitals(text) + "-";
      case NOT_TAKES_SUFFIX -> "that do not take -" + capitals(text);
      case PROBABILITY -> "ranked " + range(text) + " by probability";
      case PLAYABILITY -> "ranked " + range(text) + " by playability";
      case IN -> "also in " + text;
      case NOT_IN -> "not in " + text;
      case IN_FILE -> "listed in " + fileName(text);
      case NOT_IN_FILE -> "not listed in " + fileName(text);
      case DEFINITION -> "with \"" + text + "\" in their definition";
      case WHERE -> "where " + text;
    };
  }

  private static String capitals(String letters) {
    return letters.toUpperCase(Locale.ROOT);
  }

  /** A sheet is handed out, so it does not tell where its maker keeps their files. */
  private static String fileName(String path) {
    return path.replaceFirst("^.*[/\\\\]", "");
  }

  private static String number(String range, String noun) {
    String words = range(range);
    return words + " " + noun + (words.matches("(up to )?1") ? "" : "s");
  }

  private static String range(String typed) {
    Range range = Range.parse(typed);
    if (range.low() == range.high()) {
      return String.valueOf(range.low());
    }
    if (range.high() == Range.ANY.high()) {
      return range.low() + " or more";
    }
    return (range.low() == 0 ? "up" : range.low()) + " to " + range.high();
  }
}
