package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.table.LetterCase;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * What Zyzzyva saved of one word. Its user picks the attributes and their order, and the file does
 * not say which they are, so they are recognised by how they look.
 *
 * @param question the alphagram that it answers; empty in a layout that has none
 */
record ZyzzyvaAnswer(int line, String question, List<Part> parts) {
  /** An attribute or a piece of a definition, and how far it stands from each end of its line. */
  record Part(String text, int fromStart, int fromEnd) {
    boolean looksLikeHooks() {
      return Words.areHooks(text) && LetterCase.of(text) == LetterCase.LOWER;
    }
  }

  Optional<String> wordIn(Part part) {
    Matcher word = Words.STUDIED.matcher(part.text());
    return word.matches() && (question.isEmpty() || Words.areAnagrams(word.group(1), question))
        ? Optional.of(word.group(1))
        : Optional.empty();
  }

  List<String> words() {
    return parts.stream().flatMap(part -> wordIn(part).stream()).toList();
  }

  boolean hasAlphagram() {
    List<String> words = words();
    return words.size() > 1
        && Words.areAnagrams(words.get(0), words.get(1))
        && words.stream().anyMatch(Words::isInOrder);
  }

  boolean hasDottedWord() {
    return parts.stream().anyMatch(part -> part.text().contains("·") && wordIn(part).isPresent());
  }

  /** The parts that are neither words, hooks nor numbers, and so must belong to a definition. */
  List<Part> prose() {
    return parts.stream()
        .filter(
            part ->
                wordIn(part).isEmpty()
                    && !part.looksLikeHooks()
                    && part.text().chars().anyMatch(Character::isLetter))
        .toList();
  }
}
