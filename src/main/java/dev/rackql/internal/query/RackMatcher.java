package dev.rackql.internal.query;

import dev.rackql.internal.tiles.TileSet;
import java.util.List;

/** Tests in Java whether one word fits a typed rack, as {@link RackFit} does in SQL. */
public final class RackMatcher {
  private final int[] held;
  private final List<Letters> choices;
  private final int blanks;
  private final int size;

  public RackMatcher(TileSet tiles, String typed) {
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
    var matching = new TileChoices.Matching(choices);
    int missing = 0;
    for (byte letter : word) {
      missing += left[letter]-- > 0 || matching.assign(letter) ? 0 : 1;
    }
    return missing <= blanks;
  }
}
