package dev.rackql.internal.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.tiles.TileSetFormat;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The odds against listing every draw from small bags. */
class DrawOddsTest {
  private static final TileSet TILES =
      TileSetFormat.parse("four", "A 9 1\nB 9 1\nC 9 1\nD 9 1\n? 4 0");

  private static Rack random(Random random, int size, int kinds) {
    byte[] tiles = new byte[size];
    for (int i = 0; i < size; i++) {
      tiles[i] = (byte) random.nextInt(kinds);
    }
    return Rack.of(TILES, tiles);
  }

  /** Every choice of that many of the bag's physical tiles. */
  private static List<Rack> draws(Rack bag, int size) {
    byte[] tiles = bag.sorted();
    return IntStream.range(0, 1 << tiles.length)
        .filter(mask -> Integer.bitCount(mask) == size)
        .mapToObj(
            mask ->
                IntStream.range(0, tiles.length)
                    .filter(i -> (mask >> i & 1) == 1)
                    .mapToObj(i -> Rack.of(TILES, tiles[i]))
                    .reduce(Rack.of(TILES), Rack::plus))
        .toList();
  }

  private static Fraction share(long good, long all) {
    return new Fraction(BigInteger.valueOf(good), BigInteger.valueOf(all));
  }

  @Property(tries = 300, seed = "4")
  void chancesAgreeWithListingEveryDraw(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int length) {
    var random = new Random(seed);
    Rack bag = random(random, 5 + random.nextInt(6), 5);
    Rack kept = random(random, random.nextInt(length + 1), 5);
    List<Rack> words =
        Stream.generate(() -> random(random, length, 4))
            .limit(random.nextInt(9))
            .distinct()
            .toList();
    List<Rack> racks = draws(bag, length - kept.size()).stream().map(kept::plus).toList();
    List<Fraction> listed =
        IntStream.rangeClosed(0, 4)
            .mapToObj(
                most ->
                    share(
                        racks.stream()
                            .filter(
                                rack ->
                                    rack.blanks() <= most
                                        && words.stream()
                                            .anyMatch(
                                                word -> word.minus(rack).size() == rack.blanks()))
                            .count(),
                        racks.size()))
            .toList();
    assertThat(new DrawOdds(bag, kept, length, words).chances(4)).isEqualTo(listed);
  }

  @Property(tries = 60, seed = "5")
  void twiceRunningAgreesWithListingEveryPair(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int length) {
    var random = new Random(seed);
    Rack bag = random(random, 8, 3).plus(Rack.parse(TILES, "?"));
    List<Rack> words =
        Stream.generate(() -> random(random, length, 3)).limit(4).distinct().toList();
    List<Boolean> pairs =
        draws(bag, length).stream()
            .flatMap(
                first ->
                    draws(bag.minus(first), length).stream()
                        .map(second -> second.equals(first) && words.contains(first)))
            .toList();
    assertThat(new DrawOdds(bag, Rack.of(TILES), length, words).repeated(2))
        .isEqualTo(share(Collections.frequency(pairs, true), pairs.size()));
  }
}
