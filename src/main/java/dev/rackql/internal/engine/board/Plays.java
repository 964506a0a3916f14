package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;

/**
 * A play as the bits of one long, so that searches need not allocate: the index where its word
 * starts, and the tiles that it puts on the empty squares from there. A tile is a letter, with
 * {@link #BLANK} set if a blank stands for it.
 */
public final class Plays {
  /** The play of no tiles. */
  public static final long PASS = 0;

  public static final int BLANK = 1 << 6;
  private static final int TILE_BITS = 7;
  private static final int COUNT_SHIFT = TILE_BITS * TileSet.RACK_SIZE;
  private static final int START_SHIFT = COUNT_SHIFT + 3;

  private Plays() {}

  /** Gives a start to tiles that do not have one yet. */
  public static long at(int start, long tiles) {
    return tiles | ((long) start << START_SHIFT);
  }

  public static long append(long play, int tile) {
    return play + ((long) tile << (TILE_BITS * count(play))) + (1L << COUNT_SHIFT);
  }

  /** The same play with a blank for its nth tile. */
  public static long withBlank(long play, int nth) {
    return play | ((long) BLANK << (TILE_BITS * nth));
  }

  public static int start(long play) {
    return (int) (play >>> START_SHIFT);
  }

  public static int count(long play) {
    return (int) (play >>> COUNT_SHIFT) & 7;
  }

  public static int tile(long play, int nth) {
    return (int) (play >>> (TILE_BITS * nth)) & (2 * BLANK - 1);
  }

  public static int letter(int tile) {
    return tile & (BLANK - 1);
  }

  public static boolean isBlank(int tile) {
    return tile >= BLANK;
  }

  /** The tile as a rack counts it: its letter, or else the set's blank. */
  public static int onRack(TileSet set, int tile) {
    return isBlank(tile) ? set.blank() : tile;
  }

  /** The tiles that the play takes from the rack. */
  public static Rack tiles(TileSet set, long play) {
    byte[] tiles = new byte[count(play)];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = (byte) onRack(set, tile(play, i));
    }
    return Rack.of(set, tiles);
  }
}
