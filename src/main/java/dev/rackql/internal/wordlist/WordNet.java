package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Boils WordNet down to a line for each word and inflection. The build runs it, with WordNet's
 * files on the class path, so that the repository holds none of their text.
 */
public final class WordNet {
  /** In the order of their numbers in a sense's key. The last is of satellite adjectives. */
  private static final List<String> PARTS = List.of("noun", "verb", "adj", "adv", "adj");

  private static final Map<String, String> MARKS =
      Map.of("noun", "n.", "verb", "v.", "adj", "adj.", "adv", "adv.");

  private static final Pattern WORD = Pattern.compile("[a-z]{2,}");
  private static final Pattern EXAMPLES = Pattern.compile("[;:] *(e\\.g\\.,? *)?\"|; *$");

  /** How much rarer than its base an inflection is taken to be, when meanings are put in order. */
  private static final double INFLECTED = 0.1;

  /** A word as one part of speech. */
  private record Lemma(String word, String part) {}

  /**
   * A lemma's first sense, and how often all of its senses were met in WordNet's sample of text.
   */
  private record Sense(int number, String gloss, int uses) {
    Sense and(Sense other) {
      Sense first = number < other.number ? this : other;
      return new Sense(first.number, first.gloss, uses + other.uses);
    }
  }

  /**
   * A part of a definition. A doubtful one, as HOPED is of HOP, serves only if there is no other.
   */
  private record Meaning(String source, String text, double weight, boolean doubtful) {}

  private final Map<Lemma, Sense> senses = new LinkedHashMap<>();
  private final Map<String, List<Meaning>> meanings = new TreeMap<>();

  /** The forms that the lists of exceptions explain, which the rules then leave alone. */
  private final Set<Lemma> excepted = new HashSet<>();

  private final Set<Map.Entry<String, Inflection>> irregular = new HashSet<>();

  private WordNet() {}

  /** Takes the file to write. */
  public static void main(String[] args) throws IOException {
    var wordNet = new WordNet();
    wordNet.readSenses();
    for (String part : PARTS.subList(0, MARKS.size())) {
      wordNet.addExceptions(part);
    }
    wordNet.senses.forEach(wordNet::addForms);
    try (Writer out = Files.newBufferedWriter(Path.of(args[0]))) {
      for (var word : wordNet.meanings.entrySet()) {
        out.write(word.getKey() + "\t" + definition(word.getValue()) + "\n");
      }
    }
  }

  private static List<String> lines(String file) throws IOException {
    try (InputStream in =
        WordNet.class.getResourceAsStream("/net/sf/extjwnl/data/wordnet/wn31/" + file)) {
      return new String(requireNonNull(in, file).readAllBytes(), UTF_8).lines().toList();
    }
  }

  private void readSenses() throws IOException {
    Map<String, String> synsets = new HashMap<>();
    for (String part : MARKS.keySet()) {
      lines("data." + part)
          .forEach(line -> synsets.put(part + line.substring(0, line.indexOf(' ')), line));
    }
    // A line has the word, its sense's key, the synset, the sense's number and its uses.
    for (String line : lines("index.sense")) {
      String word = line.substring(0, line.indexOf('%'));
      String part = PARTS.get(line.charAt(word.length() + 1) - '1');
      String[] fields = line.split(" ", -1);
      String synset = requireNonNull(synsets.get(part + fields[1]));
      if (WORD.matcher(word).matches() && isInSmallLetters(word, synset)) {
        String gloss = EXAMPLES.split(synset.substring(synset.indexOf('|') + 1), 2)[0].strip();
        var sense = new Sense(Integer.parseInt(fields[2]), gloss, Integer.parseInt(fields[3]));
        senses.merge(new Lemma(word, part), sense, Sense::and);
      }
    }
  }

  /** Only the synset keeps a name's capital. Its words follow their count, each with a number. */
  private static boolean isInSmallLetters(String word, String synset) {
    String[] fields = synset.split(" ", 5);
    String[] words = fields[4].split(" ", 2 * Integer.parseInt(fields[3], 16));
    return IntStream.range(0, words.length / 2)
        .anyMatch(i -> words[2 * i].equals(word) || words[2 * i].startsWith(word + "("));
  }

  /** A line has a form and its bases. A form that is its own base only looks like an inflection. */
  private void addExceptions(String part) throws IOException {
    for (String line : lines(part + ".exc")) {
      List<String> words = List.of(line.strip().split(" ", -1));
      String form = words.get(0);
      excepted.add(new Lemma(form, part));
      for (String base : words.subList(1, words.size())) {
        Sense sense = senses.get(new Lemma(base, part));
        if (sense != null && !words.get(1).equals(form) && WORD.matcher(form).matches()) {
          irregular.add(Map.entry(base, Inflection.of(part, form)));
          addInflection(form, Inflection.of(part, form), base, sense, false);
        }
      }
    }
  }

  private void addForms(Lemma lemma, Sense sense) {
    String text = MARKS.get(lemma.part) + " " + sense.gloss;
    add(lemma.word, new Meaning(lemma.part + ".", text, sense.uses + INFLECTED, false));
    for (Inflection inflection : Inflection.values()) {
      if (inflection.part.equals(lemma.part)) {
        boolean doubtful = irregular.contains(Map.entry(lemma.word, inflection));
        inflection.forms(lemma.word).stream()
            .filter(form -> !excepted.contains(new Lemma(form, lemma.part)))
            .forEach(form -> addInflection(form, inflection, lemma.word, sense, doubtful));
        inflection
            .doubled(lemma.word)
            .ifPresent(form -> addInflection(form, inflection, lemma.word, sense, true));
      }
    }
  }

  private void addInflection(
      String form, Inflection inflection, String base, Sense sense, boolean doubtful) {
    String text = inflection.label + " of " + base + ": " + sense.gloss;
    add(form, new Meaning(base, text, sense.uses * INFLECTED, doubtful));
  }

  private void add(String word, Meaning meaning) {
    meanings.computeIfAbsent(word, key -> new ArrayList<>(2)).add(meaning);
  }

  /** The most used first, and no more than one of a part of speech or of a base. */
  private static String definition(List<Meaning> meanings) {
    boolean onlyDoubtful = meanings.stream().allMatch(Meaning::doubtful);
    Set<String> sources = new HashSet<>();
    return meanings.stream()
        .filter(meaning -> onlyDoubtful || !meaning.doubtful)
        .sorted(Comparator.comparingDouble(Meaning::weight).reversed())
        .filter(meaning -> sources.add(meaning.source))
        .map(Meaning::text)
        .collect(joining(" / "));
  }
}
