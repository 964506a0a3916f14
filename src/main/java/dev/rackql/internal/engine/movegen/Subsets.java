package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Alphagrams;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * The subsets of a rack, grouped by their number of tiles. Each number has a second group, of the
 * subsets that are words with no tile from the board. Reusable, and for one thread.
 */
final class Subsets {
  private static final int GROUPS = 2 * (TileSet.RACK_SIZE + 1);

  /** Seven tiles have at most this many subsets of one size. */
  private static final int GROUP_SIZE = 35;

  /** For each subset: the key of its real tiles, their face value, and their highest value. */
  final long[] key = new long[RackSlots.SUBSETS];

  final int[] value = new int[RackSlots.SUBSETS];
  final int[] topValue = new int[RackSlots.SUBSETS];

  /** What each would be worth on plain squares, with what it leaves. */
  final int[] equity = new int[RackSlots.SUBSETS];

  /** For each group: its highest face value, and its number of members. */
  final int[] mostValue = new int[GROUPS];

  final int[] sizes = new int[GROUPS];
  private final int[] members = new int[GROUPS * GROUP_SIZE];
  private final Alphagrams words;
  private final Completions completions;
  private final TileSet tiles;

  Subsets(Alphagrams words, Completions completions, TileSet tiles) {
    this.words = words;
    this.completions = completions;
    this.tiles = tiles;
  }

  static int group(int count, boolean alone) {
    return 2 * count + (alone ? 1 : 0);
  }

  /** A group's members are in order of equity, the highest first. */
  int member(int group, int nth) {
    return members[group * GROUP_SIZE + nth];
  }

  int mostEquity(int group) {
    return equity[member(group, 0)];
  }

  void list(RackSlots rack, int[] keptValues) {
    Arrays.fill(sizes, 0);
    Arrays.fill(mostValue, 0);
    for (int subset = 1; subset <= rack.all(); subset++) {
      int tile = rack.tile(Integer.numberOfTrailingZeros(subset));
      int rest = subset & (subset - 1);
      key[subset] = key[rest] + (tile == tiles.blank() ? 0 : Alphagrams.key(tile));
      value[subset] = value[rest] + tiles.value(tile);
      topValue[subset] = Math.max(topValue[rest], tiles.value(tile));
      if (rack.isFirstOfItsKind(subset)) {
        equity[subset] = value[subset] * BestPlaySink.POINT + keptValues[rack.all() ^ subset];
        add(group(Integer.bitCount(subset), false), subset);
        if (isWord(key[subset], rack.blanks(subset))) {
          add(group(Integer.bitCount(subset), true), subset);
        }
      }
    }
  }

  private void add(int group, int subset) {
    int place = group * GROUP_SIZE + sizes[group]++;
    for (; place > group * GROUP_SIZE && equity[members[place - 1]] < equity[subset]; place--) {
      members[place] = members[place - 1];
    }
    members[place] = subset;
    mostValue[group] = Math.max(mostValue[group], value[subset]);
  }

  /** With two blanks most subsets make a word, and finding out costs more than it saves. */
  private boolean isWord(long letters, int blanks) {
    return blanks == 0 ? words.mayHave(letters) : blanks > 1 || completions.of(letters) != 0;
  }
}
