package dev.rackql.internal.wordlist;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.wordlist.WordNet.Lemma;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes one line of definition for each word and inflection that WordNet has, that we define, or
 * that follows from those by rule. The build runs it, so that the repository holds none of
 * WordNet's text.
 */
final class DefinitionBuilder {
  private static final Map<String, String> MARKS =
      Map.of("noun", "n. ", "verb", "v. ", "adj", "adj. ", "adv", "adv. ");
  private static final String OR = " / ";
  private static final String MAY_OFFEND = "(can be offensive) ";

  /** How much rarer than its base an inflection is taken to be, when meanings are put in order. */
  private static final double INFLECTED = 0.1;

  /** Sizes of SCOWL's lists: of the few thousand basic words, of those all know, and of none. */
  private static final int BASIC = 10;

  private static final int FAMILIAR = 35;
  private static final int UNLISTED = 99;

  /**
   * A part of a definition. A doubtful one, such as HOPED as the past of HOP, is used only if the
   * word has no other.
   */
  private record Meaning(
      Lemma source, String text, double weight, boolean doubtful, boolean isModelWritten) {}

  private final Set<String> listed = new HashSet<>(Bundled.words());
  private final Map<String, String> sizes = Bundled.table("scowl");
  private final Map<String, String> own = Bundled.table("definitions");
  private final Offensive offensive = new Offensive();
  private final Map<Lemma, Glosses> lemmas = new LinkedHashMap<>();
  private final Map<String, List<Meaning>> meanings = new HashMap<>();

  /** The forms that the lists of exceptions explain, which the rules then leave alone. */
  private final Set<Lemma> excepted = new HashSet<>();

  private final Set<Map.Entry<String, Inflection>> irregular = new HashSet<>();

  /** The lemmas that WordNet lacks. Their inflections are only guesses. */
  private final Set<Lemma> unattested = new HashSet<>();

  private DefinitionBuilder() {}

  /** Returns the lines, each with a word, a tab and its definition. */
  static String build() {
    var senses = CompletableFuture.supplyAsync(WordNet::senses);
    var builder = new DefinitionBuilder();
    builder.addSenses(senses.join());
    new TreeMap<>(builder.own).forEach(builder::useOwnDefinition);
    for (String part : WordNet.PARTS) {
      WordNet.exceptions(part).forEach(words -> builder.addException(part, words));
    }
    builder.lemmas.forEach(builder::addForms);
    builder.derive();
    return builder.meanings.keySet().parallelStream()
        .map(word -> word + "\t" + builder.definition(word) + "\n")
        .sorted()
        .collect(joining());
  }

  private void addSenses(Map<Lemma, List<WordNet.Sense>> all) {
    Map<String, String> chosen = Bundled.table("senses");
    all.forEach(
        (lemma, senses) -> {
          String numbers = chosen.get(lemma.word() + " " + lemma.part());
          lemmas.put(lemma, Glosses.of(lemma, senses, numbers, offensive.has(lemma.word())));
        });
  }

  /** Our own definitions replace WordNet's, so MIS is the plural of the note MI, not of a mile. */
  private void useOwnDefinition(String word, String definition) {
    meanings.put(word, new ArrayList<>());
    for (String part : WordNet.PARTS) {
      String mark = requireNonNull(MARKS.get(part));
      var lemma = new Lemma(word, part);
      Glosses theirs = lemmas.remove(lemma);
      List<String> ours =
          Stream.of(definition.split(OR))
              .filter(sense -> sense.startsWith(mark))
              .map(sense -> sense.substring(mark.length()))
              .toList();
      // The basic verbs that WordNet lacks, such as MUST and WAS, have no regular inflections.
      if (!ours.isEmpty() && (theirs != null || part.equals("noun") || isRegular(lemma, ours))) {
        lemmas.put(lemma, new Glosses(ours, theirs == null ? 0 : theirs.uses(), true));
      }
      if (theirs == null) {
        unattested.add(lemma);
      }
    }
  }

  private boolean isRegular(Lemma lemma, List<String> glosses) {
    return size(lemma.word()) > BASIC
        && (!lemma.part().equals("verb") || glosses.get(0).startsWith("to "));
  }

  private int size(String word) {
    return sizes.containsKey(word) ? Integer.parseInt(sizes.get(word)) : UNLISTED;
  }

  /** Adds an irregular form. One that is listed as its own base is not really an inflection. */
  private void addException(String part, List<String> words) {
    String form = words.get(0);
    excepted.add(new Lemma(form, part));
    for (String base : words.subList(1, words.size())) {
      var lemma = new Lemma(base, part);
      Glosses glosses = lemmas.get(lemma);
      if (glosses != null && !words.get(1).equals(form) && WordNet.WORD.matcher(form).matches()) {
        irregular.add(Map.entry(base, Inflection.of(part, form)));
        boolean isRegular = Inflection.of(part, form).forms(base).contains(form);
        boolean doubtful = isRegular && isByChance(form, Inflection.of(part, form), base);
        addInflection(form, Inflection.of(part, form), lemma, glosses, doubtful);
      }
    }
  }

  private void addForms(Lemma lemma, Glosses glosses) {
    addHeadword(lemma, glosses);
    addInflections(lemma, glosses, form -> true);
  }

  private void addHeadword(Lemma lemma, Glosses glosses) {
    String text =
        glosses.texts().stream().map(gloss -> MARKS.get(lemma.part()) + gloss).collect(joining(OR));
    add(
        lemma.word(),
        new Meaning(
            lemma, text, glosses.uses() + INFLECTED, glosses.isRisque(), glosses.isModelWritten()));
  }

  private void addInflections(Lemma lemma, Glosses glosses, Predicate<String> isWanted) {
    String base = lemma.word();
    for (Inflection inflection : Inflection.values()) {
      if (inflection.part.equals(lemma.part())) {
        boolean doubtful =
            irregular.contains(Map.entry(base, inflection)) || unattested.contains(lemma);
        Predicate<String> isForm = isWanted.and(form -> hasOtherDegree(form, inflection));
        // No list of exceptions tells that JAPED is not the past of JAP, so the spelling must.
        boolean mustDouble = unattested.contains(lemma) && inflection.alwaysDoubles(base);
        inflection.forms(base).stream()
            .filter(form -> !mustDouble)
            .filter(isForm.and(form -> !excepted.contains(new Lemma(form, lemma.part()))))
            .forEach(
                form ->
                    addInflection(
                        form,
                        inflection,
                        lemma,
                        glosses,
                        doubtful || isByChance(form, inflection, base)));
        inflection
            .doubled(base)
            .filter(isForm)
            .ifPresent(form -> addInflection(form, inflection, lemma, glosses, true));
      }
    }
  }

  /** A comparative needs its superlative. FIVER is not one, because there is no FIVEST. */
  private boolean hasOtherDegree(String form, Inflection inflection) {
    return switch (inflection) {
      case COMPARATIVE -> listed.contains(form.replaceFirst("r$", "st"));
      case SUPERLATIVE -> listed.contains(form.replaceFirst("st$", "r"));
      default -> true;
    };
  }

  /**
   * Whether a word only looks like this form. SINGING is far commoner than SINGE, and OFFER would
   * need OFFEST, which is not in use.
   */
  private boolean isByChance(String form, Inflection inflection, String base) {
    return size(base) > size(form) + BASIC
        || (inflection == Inflection.COMPARATIVE
            && size(form) < UNLISTED
            && size(form.replaceFirst("r$", "st")) == UNLISTED);
  }

  private void addInflection(
      String form, Inflection inflection, Lemma base, Glosses all, boolean doubtful) {
    Glosses glosses = offensive.has(form) ? all : all.innocent();
    // FAGGED is innocent, but its base would not be welcome on a clean sheet.
    String of = offensive.has(base.word()) && !offensive.has(form) ? "" : " of " + base.word();
    String text = inflection.label + of + ": " + String.join(OR, glosses.texts());
    double weight = all.uses() * INFLECTED;
    add(form, new Meaning(base, text, weight, doubtful || all.isRisque(), all.isModelWritten()));
  }

  /** Defines the listed words that still have no meaning, where a rule makes them. */
  private void derive() {
    Set<String> defined = Set.copyOf(meanings.keySet());
    Set<String> refused = Set.copyOf(Bundled.lines("not-derived"));
    List<Lemma> bases =
        lemmas.keySet().stream().filter(base -> !offensive.has(base.word())).toList();
    for (Derivation.Made made : Derivation.all(bases, listed)) {
      Lemma lemma = made.lemma();
      if (!defined.contains(lemma.word()) && !refused.contains(lemma.word())) {
        unattested.add(lemma);
        addHeadword(lemma, explained(made.meaning(), made.base()));
        addInflections(
            lemma,
            new Glosses(List.of(made.meaning()), 0, false),
            form -> listed.contains(form) && !defined.contains(form));
      }
    }
  }

  /** A familiar base needs no gloss, and has so many senses that ours may be the wrong one. */
  private Glosses explained(String meaning, Lemma base) {
    Glosses glosses = requireNonNull(lemmas.get(base));
    return size(base.word()) <= FAMILIAR
        ? new Glosses(List.of(meaning), 0, false)
        : new Glosses(
            List.of("%s (%s: %s)".formatted(meaning, base.word(), glosses.texts().get(0))),
            0,
            glosses.isModelWritten());
  }

  private void add(String word, Meaning meaning) {
    meanings.computeIfAbsent(word, key -> new ArrayList<>(2)).add(meaning);
  }

  /** The word's line, with its labels. */
  private String definition(String word) {
    List<Meaning> shown = shown(word);
    String text = own.getOrDefault(word, shown.stream().map(Meaning::text).collect(joining(OR)));
    boolean needsMark = offensive.has(word) && !text.contains(Glosses.OFFENSIVE);
    boolean isOurs = own.containsKey(word) || shown.stream().anyMatch(Meaning::isModelWritten);
    return (needsMark ? MAY_OFFEND : "") + text + (isOurs ? Bundled.MODEL_WRITTEN : "");
  }

  /** The meanings to show, with the most used first and at most one from each lemma. */
  private List<Meaning> shown(String word) {
    List<Meaning> all = requireNonNull(meanings.get(word));
    if (all.size() == 1) {
      return all;
    }
    if (!offensive.has(word)) {
      all = preferring(all, meaning -> !meaning.text.contains(Glosses.OFFENSIVE));
    }
    Set<Lemma> sources = new HashSet<>();
    return preferring(all, meaning -> !meaning.doubtful).stream()
        .sorted(Comparator.comparingDouble(Meaning::weight).reversed())
        .filter(meaning -> sources.add(meaning.source))
        .toList();
  }

  private static List<Meaning> preferring(List<Meaning> all, Predicate<Meaning> isBetter) {
    return all.stream().anyMatch(isBetter) ? all.stream().filter(isBetter).toList() : all;
  }
}
