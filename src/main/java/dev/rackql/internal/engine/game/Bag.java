package dev.rackql.internal.engine.game;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Tiles in a random order. */
public final class Bag {
  private final TileSet set;
  private final SplittableRandom random;
  private final byte[] tiles;
  private int size;

  public Bag(Rack contents, SplittableRandom random) {
    this.set = contents.tileSet();
    this.random = random;
    this.tiles = new byte[contents.size()];
    putBack(contents);
  }

  int size() {
    return size;
  }

  Rack contents() {
    return Rack.of(set, Arrays.copyOf(tiles, size));
  }

  /** Draws that many tiles, or all that are left. */
  public Rack draw(int count) {
    int end = size;
    size = Math.max(0, size - count);
    return Rack.of(set, Arrays.copyOfRange(tiles, size, end));
  }

  /** Takes the tiles in, and gives all that it holds a new order. */
  void shuffleWith(Rack returned) {
    putBack(draw(size).plus(returned));
  }

  void putBack(Rack returned) {
    for (byte tile : returned.sorted()) {
      int place = random.nextInt(size + 1);
      tiles[size++] = tiles[place];
      tiles[place] = tile;
    }
  }
}
