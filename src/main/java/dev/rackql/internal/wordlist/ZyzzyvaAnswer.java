package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What Zyzzyva saved of one word. Its user picks the attributes and their order, and the file does
 * not say which they are, so they are told by their looks.
 *
 * @param question the alphagram that it answers; empty in a layout that has none
 */
record ZyzzyvaAnswer(int line, String question, List<Part> parts) {
  /** A word, between the marks of its inner hooks and before its lexicon symbols. */
  private static final Pattern WORD =
      Pattern.compile("[·-]?(\\p{Lu}{2,})[ ·-]?[^\\p{L}\\d\\s,.;:\\])]*");

  private static final Pattern HOOKS = Pattern.compile("(?:\\p{Ll}[#+$*^~!@%&]*)+");

  /** An attribute or a piece of a definition, and how far it stands from each end of its line. */
  record Part(String text, int fromStart, int fromEnd) {
    boolean looksLikeHooks() {
      String letters = text.replaceAll("\\P{L}", "");
      return text.length() < 200
          && HOOKS.matcher(text).matches()
          && isInOrder(letters)
          && letters.chars().distinct().count() == letters.length();
    }
  }

  static ZyzzyvaAnswer of(Row row) {
    return new ZyzzyvaAnswer(
        row.line(),
        "",
        IntStream.range(0, row.cells().size())
            .filter(column -> !row.cell(column).isEmpty())
            .mapToObj(column -> new Part(row.cell(column), column, -column))
            .toList());
  }

  Optional<String> wordIn(Part part) {
    Matcher word = WORD.matcher(part.text());
    return word.matches() && (question.isEmpty() || areAnagrams(word.group(1), question))
        ? Optional.of(word.group(1))
        : Optional.empty();
  }

  List<String> words() {
    return parts.stream().flatMap(part -> wordIn(part).stream()).toList();
  }

  boolean hasAlphagram() {
    List<String> words = words();
    return words.size() > 1
        && areAnagrams(words.get(0), words.get(1))
        && words.stream().anyMatch(ZyzzyvaAnswer::isInOrder);
  }

  boolean hasDottedWord() {
    return parts.stream().anyMatch(part -> part.text().contains("·") && wordIn(part).isPresent());
  }

  /** The parts that can be nothing but a definition's. */
  List<Part> prose() {
    return parts.stream()
        .filter(
            part ->
                wordIn(part).isEmpty()
                    && !part.looksLikeHooks()
                    && part.text().chars().anyMatch(Character::isLetter))
        .toList();
  }

  /** Where letters beyond A to Z belong depends on the language. */
  static boolean isInOrder(String text) {
    char[] plain = text.replaceAll("[^A-Za-z]", "").toCharArray();
    return IntStream.range(1, plain.length).allMatch(i -> plain[i - 1] <= plain[i]);
  }

  private static boolean areAnagrams(String one, String other) {
    return Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray());
  }
}
