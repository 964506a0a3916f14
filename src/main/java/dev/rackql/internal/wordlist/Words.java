package dev.rackql.internal.wordlist;

import dev.rackql.internal.input.table.Row;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells words, alphagrams and hooks by their looks, without knowing the tile set. */
final class Words {
  /** Zyzzyva's dot and Aerolith's, which show that a word has an inner hook at that end. */
  static final String DOTS = "·･";

  /** A word as study tools show it: in capitals, with any marks of inner hooks and of lexicons. */
  static final Pattern STUDIED =
      Pattern.compile("[·･-]?(\\p{Lu}{2,})[ ·･-]?[^\\p{L}\\d\\s,.;:\\])]*");

  private static final Pattern LETTERS = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+");
  private static final Pattern HOOKS = Pattern.compile("(?:\\p{L}[#+$*^~!@%&]*){1,70}");

  private Words() {}

  static boolean isWord(String cell) {
    return LETTERS.matcher(withoutMarks(Row.unquote(cell))).matches();
  }

  /** Takes off the marks of inner hooks, and those of lexicons, as in {@code ZO#}. */
  static String withoutMarks(String word) {
    int end = word.length();
    while (end > 1 && ("#+$*" + DOTS).indexOf(word.charAt(end - 1)) >= 0) {
      end--;
    }
    return word.substring(end > 1 && hasDot(word.substring(0, 1)) ? 1 : 0, end);
  }

  static boolean hasDot(String text) {
    return text.chars().anyMatch(c -> DOTS.indexOf(c) >= 0);
  }

  /** Hooks are listed in alphabetical order, and each only once. */
  static boolean areHooks(String text) {
    if (!HOOKS.matcher(text).matches()) {
      return false;
    }
    String letters = text.replaceAll("\\P{L}", "");
    return isInOrder(letters) && letters.chars().distinct().count() == letters.length();
  }

  /** It ignores letters beyond A to Z, since their order depends on the language. */
  static boolean isInOrder(String text) {
    int[] plain = text.chars().filter(c -> c < 0x80 && Character.isLetter(c)).toArray();
    return IntStream.range(1, plain.length).allMatch(i -> plain[i - 1] <= plain[i]);
  }

  static boolean areAnagrams(String one, String other) {
    return one.length() == other.length()
        && Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray());
  }
}
