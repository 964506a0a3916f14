package dev.rackql.internal.query;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.tiles.Combinations;
import dev.rackql.internal.tiles.Rack;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The odds that the kept tiles and a draw from the bag spell one of some alphagrams.
 *
 * <p>A rack with a blank may spell many, and must count once. So the racks are listed, and not the
 * words: letter by letter, each count in turn, carrying along the alphagrams that still fit.
 */
public final class DrawOdds {
  private final Rack bag;
  private final Rack kept;
  private final int length;
  private final List<Rack> alphagrams;
  private final Combinations combinations;
  private final int letters;

  /** For each letter and alphagram, how many of the alphagram's tiles sort before that letter. */
  private final byte[][] before;

  /** Receives each distinct draw that spells one of the alphagrams. */
  public interface DrawVisitor {
    /** The arrays are reused. {@code spelt} holds indexes of alphagrams, up to {@code count}. */
    void visit(int[] drawn, BigInteger ways, int[] spelt, int count);
  }

  /** The alphagrams are distinct, and have {@code length} tiles each. */
  public DrawOdds(Rack bag, Rack kept, int length, List<Rack> alphagrams) {
    this.bag = bag;
    this.kept = kept;
    this.length = length;
    this.alphagrams = alphagrams;
    this.combinations = new Combinations(bag);
    this.letters = bag.tileSet().size();
    if (kept.size() > length) {
      throw new BadInputException(
          "Keeping " + kept.size() + " tiles is too many for a word of " + length + ".");
    }
    checkBagHolds(length - kept.size());
    before = new byte[letters + 1][alphagrams.size()];
    for (int i = 0; i < alphagrams.size(); i++) {
      for (int letter = 0; letter < letters; letter++) {
        before[letter + 1][i] = (byte) (before[letter][i] + alphagrams.get(i).count(letter));
      }
    }
  }

  private void checkBagHolds(long tiles) {
    if (tiles > bag.size()) {
      throw new BadInputException(
          "That draws " + tiles + " tiles, and the bag holds only " + bag.size() + ".");
    }
  }

  /** How many draws there are, good or bad. */
  public BigInteger allDraws() {
    return Combinations.choose(bag.size(), length - kept.size());
  }

  /** At index k, the chance with at most k wild blanks on the rack, kept ones included. */
  public List<Fraction> chances(int mostBlanks) {
    BigInteger[] ways = new BigInteger[mostBlanks + 1];
    Arrays.fill(ways, BigInteger.ZERO);
    forEachDraw(
        mostBlanks,
        (drawn, drawWays, spelt, count) -> {
          int blanks = kept.blanks() + drawn[letters];
          ways[blanks] = ways[blanks].add(drawWays);
        });
    Arrays.parallelPrefix(ways, BigInteger::add);
    return Arrays.stream(ways).map(good -> new Fraction(good, allDraws())).toList();
  }

  /** The chance of drawing the same alphagram {@code times} in a row, with no tile put back. */
  public Fraction repeated(int times) {
    checkBagHolds((long) times * length);
    BigInteger good = BigInteger.ZERO;
    for (Rack alphagram : alphagrams) {
      BigInteger ways = BigInteger.ONE;
      for (int letter = 0; letter < letters; letter++) {
        int count = alphagram.count(letter);
        for (int rack = 0; count > 0 && rack < times; rack++) {
          ways = ways.multiply(Combinations.choose(bag.count(letter) - rack * count, count));
        }
      }
      good = good.add(ways);
    }
    BigInteger all =
        IntStream.range(0, times)
            .mapToObj(rack -> Combinations.choose(bag.size() - rack * length, length))
            .reduce(BigInteger.ONE, BigInteger::multiply);
    return new Fraction(good, all);
  }

  public void forEachDraw(int mostBlanks, DrawVisitor visitor) {
    var walk = new Walk(Math.min(mostBlanks, kept.blanks() + bag.blanks()), visitor);
    Arrays.setAll(walk.fitting[0], i -> i);
    walk.from(0, alphagrams.size(), 0, BigInteger.ONE);
  }

  private final class Walk {
    final int mostBlanks;
    final DrawVisitor visitor;
    final int[] drawn = new int[letters + 1];
    final int[][] fitting = new int[letters + 1][alphagrams.size()];

    Walk(int mostBlanks, DrawVisitor visitor) {
      this.mostBlanks = mostBlanks;
      this.visitor = visitor;
    }

    /** Goes on from a rack of {@code held} real tiles, which {@code count} alphagrams still fit. */
    void from(int letter, int count, int held, BigInteger ways) {
      if (letter == letters) {
        drawn[letters] = length - held - kept.blanks();
        BigInteger withBlanks = ways.multiply(combinations.ways(letters, drawn[letters]));
        if (withBlanks.signum() > 0) {
          visitor.visit(drawn, withBlanks, fitting[letter], count);
        }
        return;
      }
      for (int draw = 0; draw <= bag.count(letter); draw++) {
        int have = kept.count(letter) + draw;
        int still = 0;
        boolean anyHasMore = false;
        for (int i = 0; i < count; i++) {
          int alphagram = fitting[letter][i];
          int upToHere = before[letter + 1][alphagram];
          int needed = upToHere - before[letter][alphagram];
          anyHasMore |= needed > have;
          if (needed >= have && upToHere - held - have <= mostBlanks) {
            fitting[letter + 1][still++] = alphagram;
          }
        }
        drawn[letter] = draw;
        if (still > 0) {
          from(
              letter + 1,
              still,
              held + have,
              draw == 0 ? ways : ways.multiply(combinations.ways(letter, draw)));
        }
        if (!anyHasMore) {
          return;
        }
      }
    }
  }
}
