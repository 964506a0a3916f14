package dev.rackql.internal.wordlist;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A form that an English word takes by rule, and how a definition names it. */
enum Inflection {
  PLURAL("noun", "plural"),
  THIRD_PERSON("verb", "third person"),
  PAST("verb", "past"),
  PARTICIPLE("verb", "present participle"),
  COMPARATIVE("adj", "comparative"),
  SUPERLATIVE("adj", "superlative");

  /** Longer adjectives take "more" and "most". */
  private static final Pattern SHORT = Pattern.compile("([^aeiouy]*[aeiouy]+){1,2}[^aeiouy]*e?");

  private static final Pattern CLOSED = Pattern.compile("[^aeiou][aeiou][^aeiouwxy]$");

  private static final Pattern ONE_SYLLABLE = Pattern.compile("[^aeiou]*[aeiou][^aeiou]");

  final String part;
  final String label;

  Inflection(String part, String label) {
    this.part = part;
    this.label = label;
  }

  /** What an irregular form is, by its part of speech and its ending. */
  static Inflection of(String part, String form) {
    return switch (part) {
      case "noun" -> PLURAL;
      case "verb" -> form.endsWith("ing") ? PARTICIPLE : form.endsWith("s") ? THIRD_PERSON : PAST;
      default -> form.endsWith("st") ? SUPERLATIVE : COMPARATIVE;
    };
  }

  /** Every spelling that the rules allow. The wrong ones do no harm, as no lexicon has them. */
  List<String> forms(String base) {
    return switch (this) {
      case PLURAL ->
          base.endsWith("man") ? List.of(base + "s", base.replaceFirst("an$", "en")) : withS(base);
      case THIRD_PERSON -> withS(base);
      case PAST -> List.of(stem(base) + "ed");
      case PARTICIPLE ->
          base.endsWith("e") ? List.of(stem(base) + "ing", base + "ing") : List.of(base + "ing");
      case COMPARATIVE -> SHORT.matcher(base).matches() ? List.of(stem(base) + "er") : List.of();
      case SUPERLATIVE -> SHORT.matcher(base).matches() ? List.of(stem(base) + "est") : List.of();
    };
  }

  /**
   * The form with a doubled consonant, such as BLOGGED, which WordNet's lists of exceptions do not
   * always have.
   */
  Optional<String> doubled(String base) {
    return this == PLURAL || this == THIRD_PERSON || !CLOSED.matcher(base).find()
        ? Optional.empty()
        : forms(base + base.charAt(base.length() - 1)).stream().findFirst();
  }

  /** Whether the word has one short syllable, as HOP has, and this form doubles its last letter. */
  boolean alwaysDoubles(String base) {
    return doubled(base).isPresent() && ONE_SYLLABLE.matcher(base).matches();
  }

  private static List<String> withS(String base) {
    if (base.endsWith("ch") || base.endsWith("o") || endsInConsonantAndY(base)) {
      return List.of(base + "s", stem(base) + "es");
    }
    return List.of(
        Stream.of("s", "x", "z", "sh").anyMatch(base::endsWith) ? base + "es" : base + "s");
  }

  /** The stem that takes an ending such as -ED, -ER or -ES. */
  static String stem(String base) {
    String cut = base.substring(0, base.length() - 1);
    return base.endsWith("e") ? cut : endsInConsonantAndY(base) ? cut + "i" : base;
  }

  private static boolean endsInConsonantAndY(String base) {
    return base.endsWith("y") && "aeiou".indexOf(base.charAt(base.length() - 2)) < 0;
  }
}
