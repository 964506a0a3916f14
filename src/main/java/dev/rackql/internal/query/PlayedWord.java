package dev.rackql.internal.query;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The words of a search as they would be played: {@code CAl(L)} has a blank for its first L, and
 * runs through its second. A tile of several letters is in brackets.
 */
public final class PlayedWord {
  private final TileSet tiles;
  private final @Nullable TileChoices rack;
  private final @Nullable WordPattern through;

  /** The search must already have been checked for mistakes. */
  public PlayedWord(TileSet tiles, Search search) {
    String pattern = search.settings().get(Setting.THROUGH);
    this.tiles = tiles;
    this.rack = search.rack() == null ? null : new TileChoices(tiles, search.rack());
    this.through = pattern == null ? null : new WordPattern(tiles, pattern);
  }

  /** Writes out a word, which must be one that the search finds. */
  public String of(String word) {
    byte[] letters = tiles.spell(word);
    BitSet onBoard =
        through == null
            ? new BitSet()
            : through.fixedIn(letters).orElseGet(() -> firstOf(through.fixed(), letters));
    BitSet blanks = rack == null ? new BitSet() : blanks(rack, letters, onBoard);
    return IntStream.range(0, letters.length)
        .mapToObj(
            at -> {
              String symbol = tiles.symbol(letters[at]);
              String shown = blanks.get(at) ? symbol : tiles.upper(symbol);
              return onBoard.get(at) ? "(" + shown + ")" : shown;
            })
        .collect(joining());
  }

  /** An anagram of a match has the board's letters anywhere, so this takes the first of each. */
  private static BitSet firstOf(Rack letters, byte[] word) {
    int[] left = letters.counts();
    var places = new BitSet();
    IntStream.range(0, word.length).forEach(at -> places.set(at, left[word[at]]-- > 0));
    return places;
  }

  /** Finds the blanks as the score does: real tiles first, then choices for the top values. */
  private BitSet blanks(TileChoices held, byte[] word, BitSet onBoard) {
    int[] left = held.rack.counts();
    var lacking = new BitSet();
    for (int at = 0; at < word.length; at++) {
      lacking.set(at, !onBoard.get(at) && left[word[at]]-- <= 0);
    }
    var matching = new TileChoices.Matching(held.each());
    Comparator<Integer> highestFirst = Comparator.comparingInt(at -> -tiles.value(word[at]));
    for (int at : lacking.stream().boxed().sorted(highestFirst).toList()) {
      lacking.set(at, !matching.assign(word[at]));
    }
    return lacking;
  }
}
