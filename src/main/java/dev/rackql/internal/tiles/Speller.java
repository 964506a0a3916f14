package dev.rackql.internal.tiles;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns text into one tile set's letters. */
final class Speller {
  /** Replacements for letters that Unicode does not decompose, used where no tile has them. */
  private static final Map<String, String> STAND_INS =
      Map.of(
          "ß", "ss", "œ", "oe", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ς", "σ", "ĳ", "ij", "ŀ",
          "l·");

  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  private final Map<String, Integer> letters = new HashMap<>();
  private final Set<Integer> codePoints = new HashSet<>();
  private final Casing casing;
  private final List<String> digraphs;
  private final int[] asciiLetters = new int[128];

  Speller(List<Tile> tiles, Casing casing) {
    this.casing = casing;
    for (Tile tile : tiles) {
      letters.put(tile.text(), letters.size());
      tile.text().codePoints().forEach(codePoints::add);
    }
    digraphs =
        tiles.stream()
            .filter(Tile::isDigraph)
            .map(Tile::text)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    Arrays.setAll(asciiLetters, c -> letters.getOrDefault(Character.toString(c), -1));
  }

  int letterOf(String text) {
    return letters.getOrDefault(fold(text), -1);
  }

  /** Whether a letter that no tile bears is read as this one, which a tile does bear. */
  boolean standsFor(String letter, String tile) {
    return letters.containsKey(tile) && fold(letter).equals(tile);
  }

  String fold(String text) {
    String lower = casing.lower(text);
    if (isAscii(lower)) {
      return lower;
    }
    var folded = new StringBuilder();
    Normalizer.normalize(lower, Normalizer.Form.NFC)
        .codePoints()
        .forEach(
            c -> {
              String letter = Character.toString(c);
              folded.append(c < 128 || codePoints.contains(c) ? letter : standIn(letter));
            });
    return folded.toString();
  }

  private static String standIn(String letter) {
    String bare = MARKS.matcher(Normalizer.normalize(letter, Normalizer.Form.NFD)).replaceAll("");
    return STAND_INS.getOrDefault(bare, bare);
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 128) {
        return false;
      }
    }
    return true;
  }

  byte @Nullable [] spell(String folded) {
    String text = folded;
    if (text.indexOf('[') >= 0) {
      for (String digraph : digraphs) {
        text = text.replace("[" + digraph + "]", digraph);
      }
    }
    byte[] word = new byte[text.length()];
    int length = 0;
    int at = 0;
    while (at < text.length()) {
      int end = endOfTile(text, at);
      char first = text.charAt(at);
      int letter =
          end == at + 1 && first < 128
              ? asciiLetters[first]
              : letters.getOrDefault(text.substring(at, end), -1);
      if (letter < 0) {
        return null;
      }
      word[length++] = (byte) letter;
      at = end;
    }
    return length == word.length ? word : Arrays.copyOf(word, length);
  }

  private int endOfTile(String text, int at) {
    for (int i = 0; i < digraphs.size(); i++) {
      if (text.startsWith(digraphs.get(i), at)) {
        return at + digraphs.get(i).length();
      }
    }
    return at + Character.charCount(text.codePointAt(at));
  }
}
