package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;

/**
 * A rack's tiles in order, blanks last, so that any part of it is a few bits: a subset. Taking a
 * tile is then one operation, and there is nothing to put back. Reusable, and for one thread.
 */
public final class RackSlots {
  public static final int SUBSETS = 1 << TileSet.RACK_SIZE;

  private final TileSet set;
  private final byte[] tiles = new byte[TileSet.RACK_SIZE];
  private final int[] slotsOf = new int[Long.SIZE];
  private final long[] playable = new long[SUBSETS];
  private int size;
  private int blankSlots;

  /** The slots that hold the same tile as the one before. */
  private int repeats;

  public RackSlots(TileSet set) {
    this.set = set;
  }

  public RackSlots(Rack rack) {
    this(rack.tileSet());
    fill(rack.counts());
  }

  /** Loads a rack from a count for each letter, followed by the count of blanks. */
  public void fill(int[] counts) {
    size = 0;
    repeats = 0;
    for (int tile = 0; tile < counts.length; tile++) {
      slotsOf[tile] = ((1 << counts[tile]) - 1) << size;
      repeats |= slotsOf[tile] & (slotsOf[tile] << 1);
      for (int i = 0; i < counts[tile]; i++) {
        tiles[size++] = (byte) tile;
      }
    }
    blankSlots = slotsOf[set.blank()];
    for (int subset = 1; subset <= all(); subset++) {
      int tile = tiles[Integer.numberOfTrailingZeros(subset)];
      playable[subset] =
          playable[subset & (subset - 1)] | (tile == set.blank() ? Long.MAX_VALUE : 1L << tile);
    }
  }

  public int size() {
    return size;
  }

  /** The subset that is the whole rack. */
  public int all() {
    return (1 << size) - 1;
  }

  /** The letter, or the blank, in a slot. */
  public int tile(int slot) {
    return tiles[slot];
  }

  /** The letters, as bits, that a subset can supply. */
  long playable(int subset) {
    return playable[subset];
  }

  /** The subset of the tiles that can be one of some letters. */
  int fitting(long letters) {
    if (letters == playable[all()]) {
      return all();
    }
    int subset = 0;
    for (int slot = 0; slot < size; slot++) {
      subset |= (int) ((letters >>> tiles[slot]) & 1) << slot;
    }
    return subset | blankSlots;
  }

  int blanks(int subset) {
    return Integer.bitCount(subset & blankSlots);
  }

  boolean hasBlank(int subset) {
    return (subset & blankSlots) != 0;
  }

  boolean has(int subset, int letter) {
    return (subset & slotsOf[letter]) != 0;
  }

  /** The subset less a tile for the letter: a real one if there is one, or else a blank. */
  int take(int subset, int letter) {
    int real = subset & slotsOf[letter];
    return subset ^ Integer.lowestOneBit(real != 0 ? real : subset & blankSlots);
  }

  int takeBlank(int subset) {
    return subset ^ Integer.lowestOneBit(subset & blankSlots);
  }

  /** When tiles repeat, several subsets hold the same letters. This is true of just one. */
  public boolean isFirstOfItsKind(int subset) {
    return (subset & repeats & ~(subset << 1)) == 0;
  }

  /** The subset less the tiles of a play. */
  public int after(int subset, long play) {
    int kept = subset;
    for (int nth = 0; nth < Plays.count(play); nth++) {
      int tile = Plays.tile(play, nth);
      kept = Plays.isBlank(tile) ? takeBlank(kept) : take(kept, tile);
    }
    return kept;
  }

  /** The sum of a subset's face values. */
  public int score(int subset) {
    int score = 0;
    for (int rest = subset; rest != 0; rest &= rest - 1) {
      score += set.value(tiles[Integer.numberOfTrailingZeros(rest)]);
    }
    return score;
  }

  public Rack rack(int subset) {
    int[] counts = new int[set.size() + 1];
    for (int rest = subset; rest != 0; rest &= rest - 1) {
      counts[tiles[Integer.numberOfTrailingZeros(rest)]]++;
    }
    return Rack.ofCounts(set, counts);
  }
}
