package dev.rackql.internal.query;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.tiles.TileSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A set of a tile set's letters, as bits. */
record Letters(long bits) {
  static final Letters NONE = new Letters(0);
  private static final Pattern ITEM = Pattern.compile("(.)-(.)|.");

  static Letters of(int letter) {
    return new Letters(1L << letter);
  }

  /** Reads what stands in a class's brackets: {@code aei}, or {@code a-e}. */
  static Letters parse(TileSet tiles, String items) {
    long bits = 0;
    Matcher item = ITEM.matcher(items);
    while (item.find()) {
      int first = tiles.spell(requireNonNullElse(item.group(1), item.group()))[0];
      int last = item.group(2) == null ? first : tiles.spell(item.group(2))[0];
      bits |= (2L << Math.max(first, last)) - (1L << Math.min(first, last));
    }
    return new Letters(bits);
  }

  Letters or(Letters other) {
    return new Letters(bits | other.bits);
  }

  /** The letters of the tile set that are not in this one. */
  Letters others(TileSet tiles) {
    return new Letters(~bits & ((1L << tiles.size()) - 1));
  }

  boolean meets(Letters other) {
    return (bits & other.bits) != 0;
  }

  boolean has(int letter) {
    return meets(of(letter));
  }

  IntStream stream() {
    return IntStream.range(0, Long.SIZE).filter(this::has);
  }
}
