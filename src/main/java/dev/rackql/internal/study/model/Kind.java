package dev.rackql.internal.study.model;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a card asks. */
public enum Kind {
  /** Asks for every word that has the tiles of an alphagram. */
  ANAGRAMS,
  /** Asks for every word that is made by adding one tile to the front or the back of a word. */
  HOOKS,
  /** Shows a board and a rack, and asks for the best move. The table {@code puzzles} has those. */
  POSITION;

  /** The question of a position is its rack and a digest. */
  private static final Pattern RACK_AND_DIGEST = Pattern.compile("(.+)-[0-9a-f]{8}");

  public static Kind parse(String typed) {
    return Choices.parse(Kind.class, "kind of card", typed);
  }

  /** A kind that asks for words: anagrams, unless another is named. */
  public static Kind ofWords(@Nullable String typed) {
    Kind kind = typed == null ? ANAGRAMS : parse(typed);
    if (kind == POSITION) {
      throw BadInputException.of(
          "That takes cards of anagrams or hooks.[ `study add {mistakes}` and `study add {puzzles}"
              + " N` make cards of positions.]");
    }
    return kind;
  }

  /** The typed text as a card holds it, or null if tiles cannot spell it. */
  public @Nullable String question(TileSet tiles, String typed) {
    if (this == POSITION) {
      String key = tiles.fold(typed);
      return RACK_AND_DIGEST.matcher(key).matches() ? key : null;
    }
    byte[] letters = letters(tiles, typed);
    if (letters == null) {
      return null;
    }
    return this == ANAGRAMS ? tiles.symbols(letters) : tiles.asTiles(tiles.text(letters));
  }

  /** In an alphagram, {@code ch} is two tiles and {@code [ch]} one. */
  public byte @Nullable [] letters(TileSet tiles, String question) {
    if (this == HOOKS) {
      return tiles.trySpell(question);
    }
    if (this == POSITION) {
      Matcher parts = RACK_AND_DIGEST.matcher(question);
      return parts.matches() ? ANAGRAMS.letters(tiles, parts.group(1).replace("?", "")) : null;
    }
    try {
      Rack rack = Rack.parse(tiles, question);
      return rack.blanks() == 0 ? rack.sorted() : null;
    } catch (BadInputException notTiles) {
      return null;
    }
  }
}
