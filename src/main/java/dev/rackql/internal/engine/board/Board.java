package dev.rackql.internal.engine.board;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tiles on a board, by {@link Layout}'s indexes. Mutable, and for one thread at a time. */
public final class Board {
  public static final int EMPTY = -1;

  /** The cross score of a square with no tile beside it in the other direction. */
  public static final int NO_CROSS_WORD = -1;

  private final Equipment equipment;
  private final Layout layout;
  private final TileSet tileSet;
  private final int[] values = new int[2 * Plays.BLANK];
  private final byte[] tiles;
  private final int[] crossScores;
  private int count;

  public Board(Equipment equipment) {
    this.equipment = equipment;
    this.layout = equipment.layout();
    this.tileSet = equipment.tiles();
    for (int letter = 0; letter < tileSet.size(); letter++) {
      values[letter] = tileSet.value(letter);
    }
    tiles = new byte[layout.indexes()];
    crossScores = new int[layout.indexes()];
    Arrays.fill(tiles, (byte) EMPTY);
    Arrays.fill(crossScores, NO_CROSS_WORD);
  }

  public Board copy() {
    var copy = new Board(equipment);
    copy.copyFrom(this);
    return copy;
  }

  /** Overwrites this board with another of the same layout. */
  public void copyFrom(Board other) {
    System.arraycopy(other.tiles, 0, tiles, 0, tiles.length);
    System.arraycopy(other.crossScores, 0, crossScores, 0, crossScores.length);
    count = other.count;
  }

  public Equipment equipment() {
    return equipment;
  }

  public HouseRules rules() {
    return equipment.rules();
  }

  public Layout layout() {
    return layout;
  }

  public TileSet tileSet() {
    return tileSet;
  }

  public boolean isEmpty() {
    return count == 0;
  }

  /** The tile as {@link Plays} encodes it, or {@link #EMPTY}. Squares off the board are empty. */
  public int tile(int index) {
    return tiles[index];
  }

  public int tile(int row, int column) {
    return tiles[layout.index(row, column, true)];
  }

  public boolean hasTile(int index) {
    return tiles[index] != EMPTY;
  }

  public int value(int tile) {
    return values[tile];
  }

  /** The value of the tiles that a tile on this empty square would join in its cross-word. */
  public int crossScore(int index) {
    return crossScores[index];
  }

  public boolean hasCrossWord(int index) {
    return crossScores[index] != NO_CROSS_WORD;
  }

  /** Whether a lone tile there is listed in this direction. With two words, it counts as across. */
  public boolean namesLoneTile(int index) {
    return (hasTile(index - 1) || hasTile(index + 1))
        && (layout.isAcross(index) || !hasCrossWord(index));
  }

  /** Where the tiles just before the index start; the index itself if there are none. */
  public int runStart(int index) {
    int start = index;
    while (hasTile(start - 1)) {
      start--;
    }
    return start;
  }

  /** The first square without a tile, from the index on. */
  public int runEnd(int index) {
    int end = index;
    while (hasTile(end)) {
      end++;
    }
    return end;
  }

  /** Puts a tile on an empty square. */
  public void set(int index, int tile) {
    count++;
    tiles[index] = tiles[layout.mirror(index)] = (byte) tile;
    rescoreAround(index);
    rescoreAround(layout.mirror(index));
  }

  private void rescoreAround(int index) {
    rescore(runStart(index) - 1);
    rescore(runEnd(index + 1));
  }

  private void rescore(int index) {
    if (layout.isOnBoard(index) && !hasTile(index)) {
      int start = runStart(index);
      int end = runEnd(index + 1);
      int sum = 0;
      for (int i = start; i < end; i++) {
        sum += i == index ? 0 : values[tiles[i]];
      }
      crossScores[layout.mirror(index)] = end - start == 1 ? NO_CROSS_WORD : sum;
    }
  }

  /** Puts the play's tiles down. Returns the squares that it filled, as bits from its start. */
  public int place(long play) {
    int filled = 0;
    int index = Plays.start(play);
    for (int nth = 0; nth < Plays.count(play); nth++) {
      index = runEnd(index);
      set(index, Plays.tile(play, nth));
      filled |= 1 << (index - Plays.start(play));
    }
    return filled;
  }

  /** A copy that lacks the tiles on some squares, given as bits from a start. */
  public Board without(int start, int squares) {
    var gone = new BitSet();
    for (int rest = squares; rest != 0; rest &= rest - 1) {
      int index = start + Integer.numberOfTrailingZeros(rest);
      gone.set(Math.min(index, layout.mirror(index)));
    }
    var earlier = new Board(equipment);
    for (int index = 0; layout.isAcross(index); index++) {
      if (hasTile(index) && !gone.get(index)) {
        earlier.set(index, tile(index));
      }
    }
    return earlier;
  }

  /** The tiles of the main word of a play that has yet to be placed. */
  public byte[] word(long play) {
    byte[] word = new byte[Layout.LARGEST];
    int length = 0;
    int nth = 0;
    for (int index = Plays.start(play); nth < Plays.count(play) || hasTile(index); index++) {
      word[length++] = (byte) (hasTile(index) ? tile(index) : Plays.tile(play, nth++));
    }
    return Arrays.copyOf(word, length);
  }

  /** The letters of every word on the board, by where it starts. */
  public Map<Square, byte[]> words() {
    Map<Square, byte[]> words = new LinkedHashMap<>();
    for (int index = 1; index < tiles.length - 1; index++) {
      if (!hasTile(index - 1) && runEnd(index) - index > 1) {
        words.put(layout.square(index), letters(Arrays.copyOfRange(tiles, index, runEnd(index))));
      }
    }
    return words;
  }

  /** The squares whose tiles are not connected to the start square, or all if that is empty. */
  public List<Square> strays() {
    var joined = new BitSet();
    join(layout.startIndex(true), joined);
    return IntStream.range(0, tiles.length)
        .filter(index -> layout.isAcross(index) && hasTile(index) && !joined.get(index))
        .mapToObj(layout::square)
        .toList();
  }

  private void join(int index, BitSet joined) {
    if (hasTile(index) && !joined.get(index)) {
      joined.set(index);
      IntStream.of(index - 1, index + 1, layout.mirror(index)).forEach(next -> join(next, joined));
    }
  }

  /** Tiles as the letters that they show, blank or not. */
  public static byte[] letters(byte[] tiles) {
    byte[] letters = new byte[tiles.length];
    for (int i = 0; i < tiles.length; i++) {
      letters[i] = (byte) Plays.letter(tiles[i]);
    }
    return letters;
  }

  /** A tile, as {@link Plays} writes it, and where it lies. */
  public record Placed(int row, int column, int tile) {}

  /** All the tiles on the board, row by row. */
  public List<Placed> placed() {
    return placedSince(new Board(equipment));
  }

  /** The tiles that an earlier board lacks. */
  public List<Placed> placedSince(Board earlier) {
    List<Placed> added = new ArrayList<>();
    for (int row = 0; row < layout.rows(); row++) {
      for (int column = 0; column < layout.columns(); column++) {
        if (tile(row, column) != EMPTY && earlier.tile(row, column) == EMPTY) {
          added.add(new Placed(row, column, tile(row, column)));
        }
      }
    }
    return added;
  }

  /** The tiles that a play would put down. */
  public List<Placed> placedBy(long play) {
    Board after = copy();
    after.place(play);
    return after.placedSince(this);
  }

  /** The tiles that have been played. */
  public Rack played() {
    int[] counts = new int[tileSet.size() + 1];
    for (int index = 0; layout.isAcross(index); index++) {
      if (hasTile(index)) {
        counts[Plays.onRack(tileSet, tiles[index])]++;
      }
    }
    return Rack.ofCounts(tileSet, counts);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && Arrays.equals(tiles, board.tiles);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(tiles);
  }
}
