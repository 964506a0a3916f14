package dev.rackql.internal.wordlist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toConcurrentMap;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads WordNet's files, which are on the class path only during the build. */
final class WordNet {
  static final List<String> PARTS = List.of("noun", "verb", "adj", "adv");
  static final Pattern WORD = Pattern.compile("[a-z]{2,}");

  /** A word as one part of speech. */
  record Lemma(String word, String part) {}

  /** One meaning of a lemma, and how often it was met in WordNet's sample of text. */
  record Sense(int number, int uses, Synset synset) {}

  private WordNet() {}

  private static List<String> lines(String file) {
    try (InputStream in =
        WordNet.class.getResourceAsStream("/net/sf/extjwnl/data/wordnet/wn31/" + file)) {
      return new String(requireNonNull(in, file).readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The irregular forms. Each list has a form first, and then its base words. */
  static List<List<String>> exceptions(String part) {
    return lines(part + ".exc").stream().map(line -> List.of(line.strip().split(" ", -1))).toList();
  }

  /**
   * The meanings, keyed by part of speech and offset. The lines of the licence start with a space.
   */
  private static Map<String, Synset> synsets(String part) {
    return lines("data." + part).parallelStream()
        .filter(line -> !line.startsWith(" "))
        .collect(
            toConcurrentMap(line -> part + line.substring(0, line.indexOf(' ')), Synset::parse));
  }

  /** Every lemma that is not a proper name, with its senses in WordNet's order. */
  static Map<Lemma, List<Sense>> senses() {
    Map<String, Synset> synsets = new HashMap<>();
    PARTS.parallelStream().map(WordNet::synsets).forEachOrdered(synsets::putAll);
    Map<Lemma, List<Sense>> senses = new LinkedHashMap<>();
    // A line has the word, its sense's key, the synset, the sense's number and its uses.
    for (String line : lines("index.sense")) {
      String word = line.substring(0, line.indexOf('%'));
      int type = line.charAt(word.length() + 1) - '1';
      // The fifth type is of satellite adjectives.
      String part = type < PARTS.size() ? PARTS.get(type) : "adj";
      String[] fields = line.split(" ", -1);
      if (WORD.matcher(word).matches()) {
        Synset synset = requireNonNull(synsets.get(part + fields[1]));
        if (synset.words().contains(word)) {
          senses
              .computeIfAbsent(new Lemma(word, part), lemma -> new ArrayList<>())
              .add(new Sense(Integer.parseInt(fields[2]), Integer.parseInt(fields[3]), synset));
        }
      }
    }
    senses.values().forEach(all -> all.sort(Comparator.comparingInt(Sense::number)));
    return senses;
  }
}
