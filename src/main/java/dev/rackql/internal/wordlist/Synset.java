package dev.rackql.internal.wordlist;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One meaning in WordNet.
 *
 * @param words the words that have this meaning, with the usual one first. Names have capitals.
 * @param gloss its definition, without the examples
 * @param kinds how many other meanings are kinds of it
 * @param offensive whether WordNet says that its words are obscene or disparaging
 */
record Synset(List<String> words, String gloss, int kinds, boolean offensive) {
  /** A pointer to one of the usages "disparagement", "ethnic slur" and "obscenity". */
  private static final List<String> USAGES =
      List.of(";u 06730109 n", ";u 06731706 n", ";u 07139048 n");

  /** Some meanings have no such pointer, and say so in words. */
  private static final Pattern SAID =
      Pattern.compile("(obscene|vulgar|offensive|derogatory|disparaging\\)?) (term|slang|name)");

  private static final Pattern EXAMPLES = Pattern.compile("[;:] *(e\\.g\\.,? *)?\"|; *$");

  /**
   * Parses a line of a data file. It has a count of words, each word with a number, and then
   * pointers to other meanings, of which ~ points to a kind of this one.
   */
  static Synset parse(String line) {
    int bar = line.indexOf('|');
    List<String> fields = List.of(line.substring(0, bar).split(" ", -1));
    String gloss = EXAMPLES.split(line.substring(bar + 1), 2)[0].strip();
    return new Synset(
        IntStream.range(0, Integer.parseInt(fields.get(3), 16))
            .mapToObj(i -> withoutPlace(fields.get(4 + 2 * i)))
            .toList(),
        gloss,
        (int) fields.stream().filter("~"::equals).count(),
        USAGES.stream().anyMatch(line::contains) || SAID.matcher(gloss).find());
  }

  /** Removes the note of an adjective's position, as in galore(ip). */
  private static String withoutPlace(String word) {
    return word.contains("(") ? word.substring(0, word.indexOf('(')) : word;
  }
}
