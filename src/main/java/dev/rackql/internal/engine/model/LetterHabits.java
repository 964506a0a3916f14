package dev.rackql.internal.engine.model;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * Where in a word each letter tends to stand, among the words that racks are likely to make: S
 * last, J first, and Q hardly anywhere. Immutable.
 */
public final class LetterHabits {
  static final int FIRST = 0;
  static final int INSIDE = 1;
  static final int LAST = 2;
  static final int PLACES = 3;

  private static final int SHORTEST = 3;
  private static final int LONGEST = TileSet.RACK_SIZE + 1;

  private final TileSet tiles;
  private final Dawg lexicon;
  private final float[][] lifts;

  public LetterHabits(TileSet tiles, Dawg lexicon) {
    this.tiles = tiles;
    this.lexicon = lexicon;
    Rack bag = tiles.bag();
    double[] shares = new double[tiles.size()];
    Arrays.setAll(shares, letter -> Math.max(1.0, bag.count(letter)) / bag.size());
    var words = new WordChances(shares);
    words.walk(Dawg.ROOT, 0, 1);
    lifts = new float[PLACES][tiles.size()];
    for (int place = 0; place < PLACES; place++) {
      // Each length gets the same weight, or the short words would swamp the rest.
      for (int length = SHORTEST; length <= LONGEST; length++) {
        double[] found = words.chances[length][place];
        double total = Arrays.stream(found).sum();
        for (int letter = 0; total > 0 && letter < shares.length; letter++) {
          lifts[place][letter] +=
              (float) (found[letter] / total / shares[letter] / (LONGEST - SHORTEST + 1));
        }
      }
    }
  }

  /** Sums the chance of drawing each word, by its length and by each letter's place in it. */
  private final class WordChances {
    final double[][][] chances = new double[LONGEST + 1][PLACES][tiles.size()];
    private final int[] word = new int[LONGEST];
    private final double[] shares;

    WordChances(double[] shares) {
      this.shares = shares;
    }

    void walk(int node, int length, double chance) {
      for (int i = 0; lexicon.endsWord(node) && i < length; i++) {
        chances[length][i == 0 ? FIRST : i == length - 1 ? LAST : INSIDE][word[i]] += chance;
      }
      for (long rest = length < LONGEST ? lexicon.letters(node) : 0; rest != 0; rest &= rest - 1) {
        int letter = Long.numberOfTrailingZeros(rest);
        word[length] = letter;
        walk(lexicon.child(node, letter), length + 1, chance * shares[letter]);
      }
    }
  }

  public TileSet tiles() {
    return tiles;
  }

  /** How much commoner the letter is in that place than in the bag. */
  float lift(int place, int letter) {
    return lifts[place][letter];
  }
}
