package dev.rackql.internal.wordlist;

import dev.rackql.internal.wordlist.WordNet.Lemma;
import dev.rackql.internal.wordlist.WordNet.Sense;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a word chiefly means as one part of speech.
 *
 * @param uses how often it was met in WordNet's sample of text
 * @param isRisque whether they are all coarse senses of an innocent word, to show only if it has no
 *     others
 */
record Glosses(List<String> texts, int uses, boolean isModelWritten, boolean isRisque) {
  static final String OFFENSIVE = "(offensive) ";

  /** If a word's first sense has fewer uses than this, the order of its senses is unreliable. */
  private static final int WELL_ATTESTED = 5;

  private static final List<String> SEXUAL =
      List.of(" sexual ", " sexually ", "genital", "foreplay", "copulat", "milk-secreting");

  Glosses(List<String> texts, int uses, boolean isModelWritten) {
    this(texts, uses, isModelWritten, false);
  }

  /**
   * Picks a few of WordNet's senses. An offensive word starts with the sense that makes it so, but
   * an innocent word shows no offensive sense if it has another, because it may be on a sheet for
   * children.
   *
   * @param chosen the numbers of the senses to show, or null to go by rule
   */
  static Glosses of(Lemma lemma, List<Sense> senses, @Nullable String chosen, boolean offends) {
    List<Sense> unmarked = senses.stream().filter(sense -> !sense.synset().offensive()).toList();
    List<Sense> mild =
        unmarked.stream().filter(sense -> offends || !isRisque(lemma, sense.synset())).toList();
    List<Sense> innocent = mild.isEmpty() ? unmarked : mild;
    List<Sense> shown = new ArrayList<>();
    if (chosen != null) {
      for (String number : chosen.split(" ", -1)) {
        innocent.stream()
            .filter(each -> each.number() == Integer.parseInt(number))
            .forEach(shown::add);
      }
    }
    if (shown.isEmpty() && !innocent.isEmpty()) {
      shown.addAll(byRule(lemma, innocent));
    }
    if (offends || shown.isEmpty()) {
      senses.stream()
          .filter(sense -> sense.synset().offensive())
          .findFirst()
          .ifPresent(sense -> shown.add(0, sense));
    }
    return new Glosses(
        shown.stream().map(Sense::synset).map(Glosses::text).toList(),
        senses.stream().mapToInt(Sense::uses).sum(),
        false,
        mild.isEmpty() && !offends);
  }

  /**
   * Whether the word is only a byword for a coarse meaning, as COME and HUGGING are. WordNet gives
   * few of those a label, so they are known by their subject.
   */
  private static boolean isRisque(Lemma lemma, Synset synset) {
    return !synset.words().get(0).equals(lemma.word())
        && SEXUAL.stream().anyMatch((" " + synset.gloss())::contains)
        && !synset.gloss().contains("reproduc");
  }

  /** Our mark takes the place of any that WordNet has given in brackets. */
  private static String text(Synset synset) {
    return synset.offensive()
        ? OFFENSIVE + synset.gloss().replaceFirst("^\\([^)]*offensive[^)]*\\) ", "")
        : synset.gloss();
  }

  /**
   * The first sense, and for a noun also the sense with the most kinds. WordNet's first sense of
   * TIGER is a fierce person, and this adds the animal.
   */
  private static List<Sense> byRule(Lemma lemma, List<Sense> senses) {
    Sense first = senses.get(0);
    if (!lemma.part().equals("noun") || first.uses() >= WELL_ATTESTED) {
      return List.of(first);
    }
    Stream<Sense> richest =
        senses.stream()
            .filter(sense -> sense.synset().words().get(0).equals(lemma.word()))
            .max(Comparator.comparingInt(sense -> sense.synset().kinds()))
            .filter(sense -> sense.synset().kinds() > first.synset().kinds())
            .stream();
    return Stream.concat(Stream.of(first), richest).toList();
  }

  /** The same without its offensive senses, unless it has no others. */
  Glosses innocent() {
    List<String> kept = texts.stream().filter(text -> !text.startsWith(OFFENSIVE)).toList();
    return kept.isEmpty() ? this : new Glosses(kept, uses, isModelWritten, isRisque);
  }
}
