package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Placed tiles as text: capitals, with a blank in lower case, and a digraph in brackets. */
public final class TileText {
  private static final Pattern TILE = Pattern.compile("\\[[^\\[\\]]{1,8}]|\\X");

  private TileText() {}

  /** Cuts text into tiles, or into whatever stands where a tile would. */
  static List<String> split(String text) {
    List<String> parts = new ArrayList<>();
    Matcher tile = TILE.matcher(text);
    for (int at = 0; at < text.length(); ) {
      boolean simple =
          text.charAt(at) != '['
              && text.charAt(at) < 128
              && (at + 1 == text.length() || text.charAt(at + 1) < 128);
      int end = simple || !tile.find(at) ? at + 1 : tile.end();
      parts.add(text.substring(at, end));
      at = end;
    }
    return parts;
  }

  static int parse(TileSet set, String tile) {
    String text =
        tile.length() > 2 && tile.startsWith("[") ? tile.substring(1, tile.length() - 1) : tile;
    int letter = set.letterOf(text);
    if (letter < 0) {
      throw new BadInputException(
          BadInputException.quote(tile) + " is no tile of the " + set.name() + " set.");
    }
    return Character.isLowerCase(text.codePointAt(0)) ? letter | Plays.BLANK : letter;
  }

  /** A tile as it reads in a word, with no brackets around a digraph. */
  public static String plain(TileSet set, int tile) {
    return cased(set, set.tile(Plays.letter(tile)).text(), tile);
  }

  static String symbol(TileSet set, int tile) {
    return cased(set, set.symbol(Plays.letter(tile)), tile);
  }

  private static String cased(TileSet set, String text, int tile) {
    return Plays.isBlank(tile) ? text : set.upper(text);
  }
}
