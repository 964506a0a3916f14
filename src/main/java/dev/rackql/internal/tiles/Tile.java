package dev.rackql.internal.tiles;

/** One letter of a tile set: its text in lower case, how many the bag holds, and what it scores. */
public record Tile(String text, int count, int value, boolean vowel) {
  /** Whether the word table has a count column for it. */
  public boolean isAtoZ() {
    return text.length() == 1 && text.charAt(0) >= 'a' && text.charAt(0) <= 'z';
  }

  /** Whether it bears several letters, as the Spanish CH does. */
  public boolean isDigraph() {
    return text.codePointCount(0, text.length()) > 1;
  }

  /** The tile as it is written on a rack, where {@code [ch]} is one tile and {@code ch} two. */
  public String symbol() {
    return isDigraph() ? "[" + text + "]" : text;
  }
}
