package dev.rackql.internal.query;

import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.List;

/** A rack as it is typed, which tells of one word at a time what {@link RackFit} tells of all. */
public final class Hand {
  private final int[] held;
  private final List<Letters> choices;
  private final int blanks;
  private final int size;

  public Hand(TileSet tiles, String typed) {
    var read = new TileChoices(tiles, typed);
    held = read.rack.counts();
    choices = read.each();
    blanks = read.rack.blanks() - choices.size();
    size = read.rack.size();
  }

  public boolean makes(byte[] word) {
    if (word.length > size) {
      return false;
    }
    int[] left = held.clone();
    int[] supplies = new int[choices.size()];
    Arrays.fill(supplies, -1);
    int missing = 0;
    for (byte letter : word) {
      boolean found = left[letter]-- > 0 || supply(letter, supplies, new boolean[supplies.length]);
      missing += found ? 0 : 1;
    }
    return missing <= blanks;
  }

  /** Finds a choice for the letter, and moves the letters that other choices supply if need be. */
  private boolean supply(int letter, int[] supplies, boolean[] tried) {
    for (int choice = 0; choice < supplies.length; choice++) {
      if (!tried[choice] && choices.get(choice).has(letter)) {
        tried[choice] = true;
        if (supplies[choice] < 0 || supply(supplies[choice], supplies, tried)) {
          supplies[choice] = letter;
          return true;
        }
      }
    }
    return false;
  }
}
