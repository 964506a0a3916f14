package dev.rackql.internal.query;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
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

  /** For a search that is known to be well formed. */
  public PlayedWord(TileSet tiles, Search search) {
    String pattern = search.settings().get(Setting.THROUGH);
    this.tiles = tiles;
    this.rack = search.rack() == null ? null : new TileChoices(tiles, search.rack());
    this.through = pattern == null ? null : new WordPattern(tiles, pattern);
  }

  /** For a word that the search keeps. */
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

  /** An anagram of a match has the board's letters too, in no place that the pattern tells. */
  private static BitSet firstOf(Rack letters, byte[] word) {
    int[] left = letters.counts();
    var places = new BitSet();
    IntStream.range(0, word.length).forEach(at -> places.set(at, left[word[at]]-- > 0));
    return places;
  }

  /** As in the score: real tiles are used first, and then choices, for the dearest letters. */
  private BitSet blanks(TileChoices held, byte[] word, BitSet onBoard) {
    int[] left = held.rack.counts();
    var lacking = new BitSet();
    for (int at = 0; at < word.length; at++) {
      lacking.set(at, !onBoard.get(at) && left[word[at]]-- <= 0);
    }
    List<Letters> choices = held.each();
    int[] taken = new int[choices.size()];
    Arrays.fill(taken, -1);
    Comparator<Integer> dearestFirst = Comparator.comparingInt(at -> -tiles.value(word[at]));
    for (int at : lacking.stream().boxed().sorted(dearestFirst).toList()) {
      lacking.set(at, !assign(word[at], choices, taken, new BitSet()));
    }
    return lacking;
  }

  /** Finds a letter a choice, if need be by moving others' letters on: an augmenting path. */
  private static boolean assign(int letter, List<Letters> choices, int[] taken, BitSet tried) {
    for (int choice = 0; choice < taken.length; choice++) {
      if (choices.get(choice).has(letter) && !tried.get(choice)) {
        tried.set(choice);
        if (taken[choice] < 0 || assign(taken[choice], choices, taken, tried)) {
          taken[choice] = letter;
          return true;
        }
      }
    }
    return false;
  }
}
