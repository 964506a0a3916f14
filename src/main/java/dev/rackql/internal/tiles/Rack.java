package dev.rackql.internal.tiles;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of tiles, counted by letter: a rack, a leave, a word's letters or a bag. */
public final class Rack {
  private final TileSet tiles;
  private final int[] counts;
  private final int size;

  private Rack(TileSet tiles, int[] counts) {
    this.tiles = tiles;
    this.counts = counts;
    int sum = 0;
    for (int count : counts) {
      sum += count;
    }
    this.size = sum;
  }

  /** Takes a count for each letter, followed by the count of blanks. */
  public static Rack ofCounts(TileSet tiles, int[] counts) {
    return new Rack(tiles, Arrays.copyOf(counts, tiles.size() + 1));
  }

  public static Rack of(TileSet tiles, byte... letters) {
    int[] counts = new int[tiles.size() + 1];
    for (byte letter : letters) {
      counts[letter]++;
    }
    return new Rack(tiles, counts);
  }

  /** Reads typed tiles in any case, with {@code ?_.*} for blanks and {@code [ch]} for one tile. */
  public static Rack parse(TileSet tiles, String typed) {
    if (typed.length() > 10 * Limits.RACK_TILES) {
      throw tooLong();
    }
    String text = tiles.fold(typed);
    int[] counts = new int[tiles.size() + 1];
    int at = 0;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      int close = c == '[' ? text.indexOf(']', at) : -1;
      int end = close > 0 ? close + 1 : at + Character.charCount(c);
      if ("?_.*".indexOf(c) >= 0) {
        counts[tiles.blank()]++;
      } else if (c != ','
          && c != '\uFEFF'
          && !Character.isWhitespace(c)
          && !Character.isSpaceChar(c)) {
        int letter =
            tiles.letterOf(close > 0 ? text.substring(at + 1, close) : text.substring(at, end));
        if (letter < 0) {
          throw BadInputException.of(
              "%s has %s, which is no tile of the %s set. Use letters, and ? for a blank.",
              quote(typed), quote(text.substring(at, end)), tiles.name());
        }
        counts[letter]++;
      }
      at = end;
    }
    var rack = new Rack(tiles, counts);
    if (rack.size > Limits.RACK_TILES) {
      throw tooLong();
    }
    return rack;
  }

  private static BadInputException tooLong() {
    return new BadInputException(
        "The rack is longer than the limit of " + Limits.RACK_TILES + " tiles.");
  }

  public TileSet tileSet() {
    return tiles;
  }

  /** How many there are of a letter, or of {@link TileSet#blank}. */
  public int count(int tile) {
    return counts[tile];
  }

  public int blanks() {
    return counts[tiles.blank()];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** A copy of the counts, for a search to work on. */
  public int[] counts() {
    return counts.clone();
  }

  /** The tiles in order, blanks last. For a word, its alphagram. */
  public byte[] sorted() {
    byte[] sorted = new byte[size];
    int at = 0;
    for (int tile = 0; tile < counts.length; tile++) {
      Arrays.fill(sorted, at, at + counts[tile], (byte) tile);
      at += counts[tile];
    }
    return sorted;
  }

  /** The sum of the face values. */
  public int score() {
    int score = 0;
    for (int tile = 0; tile < counts.length; tile++) {
      score += counts[tile] * tiles.value(tile);
    }
    return score;
  }

  public Rack plus(Rack other) {
    int[] sum = counts.clone();
    for (int tile = 0; tile < sum.length; tile++) {
      sum[tile] += other.counts[tile];
    }
    return new Rack(tiles, sum);
  }

  /** The tiles that the other does not cover. No count falls below 0. */
  public Rack minus(Rack other) {
    int[] rest = counts.clone();
    for (int tile = 0; tile < rest.length; tile++) {
      rest[tile] = Math.max(0, rest[tile] - other.counts[tile]);
    }
    return new Rack(tiles, rest);
  }

  /** The smallest rack that contains both. */
  public Rack union(Rack other) {
    return plus(other.minus(this));
  }

  /** The tiles that both have. */
  public Rack shared(Rack other) {
    return minus(minus(other));
  }

  /** Whether every one of the other's tiles is here. A blank stands only for a blank. */
  public boolean contains(Rack other) {
    for (int tile = 0; tile < counts.length; tile++) {
      if (other.counts[tile] > counts[tile]) {
        return false;
      }
    }
    return true;
  }

  /** In capitals, as racks are written in game records. */
  public String toUpperCase() {
    return tiles.upper(toString());
  }

  @Override
  public String toString() {
    return tiles.symbols(sorted());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rack rack && Arrays.equals(counts, rack.counts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(counts);
  }
}
