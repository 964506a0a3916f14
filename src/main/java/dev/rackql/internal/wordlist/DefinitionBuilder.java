package dev.rackql.internal.wordlist;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.wordlist.WordNet.Glosses;
import dev.rackql.internal.wordlist.WordNet.Lemma;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes one line of definition for each word and inflection in WordNet. The build runs it, so that
 * the repository holds none of WordNet's text.
 */
public final class DefinitionBuilder {
  private static final Map<String, String> MARKS =
      Map.of("noun", "n. ", "verb", "v. ", "adj", "adj. ", "adv", "adv. ");

  private static final String OR = " / ";

  /** How much rarer than its base an inflection is taken to be, when meanings are put in order. */
  private static final double INFLECTED = 0.1;

  /**
   * A part of a definition. A doubtful one, such as HOPED as the past of HOP, is used only if the
   * word has no other.
   */
  private record Meaning(Lemma source, String text, double weight, boolean doubtful) {}

  private final Set<String> listed = new HashSet<>(Bundled.words());
  private final Map<Lemma, Glosses> lemmas;
  private final Map<String, List<Meaning>> meanings = new HashMap<>();

  /** The forms that the lists of exceptions explain, which the rules then leave alone. */
  private final Set<Lemma> excepted = new HashSet<>();

  private final Set<Map.Entry<String, Inflection>> irregular = new HashSet<>();

  /** The lemmas that we define and WordNet lacks. Their inflections are only guesses. */
  private final Set<Lemma> unattested = new HashSet<>();

  private DefinitionBuilder(Map<Lemma, Glosses> lemmas) {
    this.lemmas = lemmas;
  }

  /** The one argument is the file to write. */
  public static void main(String[] args) throws IOException {
    var builder = new DefinitionBuilder(WordNet.lemmas());
    Bundled.ownDefinitions().forEach(builder::useOwnDefinition);
    for (String part : WordNet.PARTS) {
      WordNet.exceptions(part).forEach(words -> builder.addException(part, words));
    }
    builder.lemmas.forEach(builder::addForms);
    Files.writeString(
        Path.of(args[0]),
        builder.meanings.entrySet().parallelStream()
            .map(word -> word.getKey() + "\t" + definition(word.getValue()) + "\n")
            .sorted()
            .collect(joining()));
  }

  /** Our own definitions replace WordNet's, so MIS is the plural of the note MI, not of a mile. */
  private void useOwnDefinition(String word, String definition) {
    MARKS.forEach(
        (part, mark) -> {
          var lemma = new Lemma(word, part);
          Glosses theirs = lemmas.remove(lemma);
          List<String> ours =
              Stream.of(definition.split(OR))
                  .filter(sense -> sense.startsWith(mark))
                  .map(sense -> sense.substring(mark.length()))
                  .toList();
          // The verbs that WordNet lacks, such as MUST and WAS, have no regular inflections.
          if (!ours.isEmpty() && (theirs != null || part.equals("noun"))) {
            lemmas.put(lemma, new Glosses(ours, theirs == null ? 0 : theirs.uses()));
          }
          if (theirs == null) {
            unattested.add(lemma);
          }
        });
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
        addInflection(form, Inflection.of(part, form), lemma, glosses, false);
      }
    }
  }

  private void addForms(Lemma lemma, Glosses glosses) {
    String base = lemma.word();
    String text =
        glosses.texts().stream().map(gloss -> MARKS.get(lemma.part()) + gloss).collect(joining(OR));
    add(base, new Meaning(lemma, text, glosses.uses() + INFLECTED, false));
    for (Inflection inflection : Inflection.values()) {
      if (inflection.part.equals(lemma.part())) {
        boolean doubtful =
            irregular.contains(Map.entry(base, inflection)) || unattested.contains(lemma);
        inflection.forms(base).stream()
            .filter(form -> !excepted.contains(new Lemma(form, lemma.part())))
            .filter(form -> hasOtherDegree(form, inflection))
            .forEach(form -> addInflection(form, inflection, lemma, glosses, doubtful));
        inflection
            .doubled(base)
            .filter(form -> hasOtherDegree(form, inflection))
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

  private void addInflection(
      String form, Inflection inflection, Lemma base, Glosses glosses, boolean doubtful) {
    String text = inflection.label + " of " + base.word() + ": " + String.join(OR, glosses.texts());
    add(form, new Meaning(base, text, glosses.uses() * INFLECTED, doubtful));
  }

  private void add(String word, Meaning meaning) {
    meanings.computeIfAbsent(word, key -> new ArrayList<>(2)).add(meaning);
  }

  /** Joins the meanings, with the most used first and at most one from each lemma. */
  private static String definition(List<Meaning> meanings) {
    boolean onlyDoubtful = meanings.stream().allMatch(Meaning::doubtful);
    Set<Lemma> sources = new HashSet<>();
    return meanings.stream()
        .filter(meaning -> onlyDoubtful || !meaning.doubtful)
        .sorted(Comparator.comparingDouble(Meaning::weight).reversed())
        .filter(meaning -> sources.add(meaning.source))
        .map(Meaning::text)
        .collect(joining(OR));
  }
}
