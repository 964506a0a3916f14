package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.rackql.internal.wordlist.WordNet.Lemma;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A way in which English makes one word of another, and what the new word then means. */
enum Derivation {
  RE("verb", "verb", prefix("re"), "to %s again"::formatted),
  MIS("verb", "verb", prefix("mis"), "to %s wrongly or badly"::formatted),
  PRE("verb", "verb", prefix("pre"), "to %s beforehand"::formatted),
  OVER("verb", "verb", prefix("over"), "to %s too much or too far"::formatted),
  OUT("verb", "verb", prefix("out"), "to %s better or more than"::formatted),
  UN("adj", "adj", prefix("un"), "not %s"::formatted),
  NON("adj", "adj", prefix("non"), "not %s"::formatted),
  NESS("adj", "noun", suffix("ness"), "the state of being %s"::formatted),
  LY("adj", "adv", Derivation::adverbs, "in a way that is %s"::formatted),
  ER("verb", "noun", vowelSuffix("er"), verb -> "one that " + thirdPerson(verb)),
  ABLE("verb", "adj", vowelSuffix("able"), "that one can %s"::formatted),
  LESS("noun", "adj", suffix("less"), "having no %s"::formatted),
  LIKE("noun", "adj", noun -> List.of(noun + "like"), "resembling %s"::formatted);

  /** A shorter base is too often part of a word by chance. */
  private static final int SHORTEST_BASE = 3;

  /** The parts of speech of the base, and of the new word. */
  private final String from;

  private final String to;

  @SuppressWarnings("ImmutableEnumChecker") // It has no state.
  private final Function<String, List<String>> spellings;

  @SuppressWarnings("ImmutableEnumChecker") // It has no state.
  private final UnaryOperator<String> meaning;

  Derivation(
      String from,
      String to,
      Function<String, List<String>> spellings,
      UnaryOperator<String> meaning) {
    this.from = from;
    this.to = to;
    this.spellings = spellings;
    this.meaning = meaning;
  }

  /** A word that a rule makes of a base. */
  record Made(Lemma lemma, Lemma base, String meaning) {}

  /** The listed words that these bases make, in order. A word that two of them make is left out. */
  static List<Made> all(List<Lemma> bases, Set<String> listed) {
    Map<String, List<Made>> origins =
        bases.parallelStream()
            .flatMap(base -> Stream.of(values()).flatMap(rule -> rule.madeOf(base, listed)))
            .collect(groupingBy(made -> made.lemma.word(), TreeMap::new, toList()));
    return origins.values().stream()
        .filter(ways -> ways.size() == 1)
        .map(ways -> ways.get(0))
        .toList();
  }

  /** The listed words that it makes of a base, if the list also inflects them as it should. */
  private Stream<Made> madeOf(Lemma base, Set<String> listed) {
    if (!base.part().equals(from) || base.word().length() < SHORTEST_BASE) {
      return Stream.empty();
    }
    return spellings.apply(base.word()).stream()
        .filter(word -> listed.contains(word) && isVerb(word, listed) == to.equals("verb"))
        .distinct()
        .map(word -> new Made(new Lemma(word, to), base, meaning.apply(base.word())));
  }

  private static boolean isVerb(String word, Set<String> listed) {
    return Inflection.PARTICIPLE.forms(word).stream().anyMatch(listed::contains)
        || Inflection.PARTICIPLE.doubled(word).filter(listed::contains).isPresent();
  }

  private static Function<String, List<String>> prefix(String start) {
    return base -> List.of(start + base);
  }

  private static Function<String, List<String>> suffix(String ending) {
    return base -> List.of(base + ending, swap(base, "y", "i") + ending);
  }

  /** HOPE makes HOPER, and HOP makes only HOPPER. */
  private static Function<String, List<String>> vowelSuffix(String ending) {
    return base -> {
      String doubled = base + base.charAt(base.length() - 1) + ending;
      if (Inflection.PAST.alwaysDoubles(base)) {
        return List.of(doubled);
      }
      return List.of(base + ending, Inflection.stem(base) + ending, doubled);
    };
  }

  private static List<String> adverbs(String adjective) {
    return List.of(
        adjective + "ly", swap(swap(swap(adjective, "y", "i"), "ic", "ical"), "le", "") + "ly");
  }

  private static String swap(String word, String ending, String other) {
    return word.endsWith(ending)
        ? word.substring(0, word.length() - ending.length()) + other
        : word;
  }

  private static String thirdPerson(String verb) {
    List<String> forms = Inflection.THIRD_PERSON.forms(verb);
    return forms.get(forms.size() - 1);
  }
}
