package dev.rackql.internal.study.model;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import org.jspecify.annotations.Nullable;

/** What a card asks. */
public enum Kind {
  /** Asks for every word that has the tiles of an alphagram. */
  ANAGRAMS,
  /** Asks for every word that is made by adding one tile to the front or the back of a word. */
  HOOKS;

  public static Kind parse(String typed) {
    return Choices.parse(Kind.class, "kind of card", typed);
  }

  /** Anagrams, unless another is named. */
  public static Kind orUsual(@Nullable String typed) {
    return typed == null ? ANAGRAMS : parse(typed);
  }

  /** The typed text as a card holds it, or null if tiles cannot spell it. */
  public @Nullable String question(TileSet tiles, String typed) {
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
    try {
      Rack rack = Rack.parse(tiles, question);
      return rack.blanks() == 0 ? rack.sorted() : null;
    } catch (BadInputException notTiles) {
      return null;
    }
  }
}
