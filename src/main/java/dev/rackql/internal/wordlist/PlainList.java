package dev.rackql.internal.wordlist;

import dev.rackql.internal.Limits;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fast reader for the commonest kind of list: one word a line, in one case, with none to skip.
 */
final class PlainList {
  private PlainList() {}

  /** Returns null for any other list, which is then read as a table. */
  static @Nullable WordList read(String text, TileSet tiles) {
    boolean capitals = !text.isEmpty() && text.charAt(0) <= 'Z';
    char a = capitals ? 'A' : 'a';
    List<Entry> entries = new ArrayList<>();

    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      char c = end < text.length() ? text.charAt(end) : '\n';
      if (c >= a && c < a + 26) {
        continue;
      }
      if ((c != '\n' && c != '\r')
          || end - start > Limits.WORD_TILES
          || entries.size() > Limits.LEXICON_WORDS) {
        return null;
      }
      if (end > start) {
        byte[] word = tiles.trySpell(text.substring(start, end));
        if (word == null) {
          return null;
        }
        entries.add(new Entry(word, Facts.NONE));
      }
      start = end + 1;
    }
    var list = new WordList(tiles, entries);
    // Duplicates must be reported, with their lines.
    return list.size() == entries.size() && list.size() > 0 ? list : null;
  }
}
