package dev.rackql.internal.engine.train;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.LeaveIndex;
import dev.rackql.internal.engine.equity.LeaveTable;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.equity.RuleOfThumb;
import dev.rackql.internal.engine.game.Bag;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Learns leave values by self-play.
 *
 * <p>On each board of a game it finds the best equity of several random racks. A leave's value is
 * how far the racks that hold it stand above the others on their board. Equity includes the next
 * leave, so each round plays with the last round's values and looks one turn further ahead.
 */
public final class Trainer {
  /** The games are split among the rounds in these parts. Early rounds need only be rough. */
  private static final int[] ROUNDS = {1, 1, 1, 2, 3, 12};

  private static final int RACKS_A_BOARD = 12;

  /** The estimate from a leave's parts counts as much as this many racks. */
  private static final int PRIOR_RACKS = 60;

  private static final int MOST_LEAVES = 8_000_000;

  private final Equipment equipment;
  private final TileSet tiles;
  private final Dawg lexicon;
  private final LeaveIndex index;

  public Trainer(Equipment equipment, Dawg lexicon) {
    this.equipment = equipment;
    this.tiles = equipment.tiles();
    this.lexicon = lexicon;
    this.index = new LeaveIndex(tiles);
    if (index.size() > MOST_LEAVES) {
      throw BadInputException.of(
          "The %s set has %s leaves, and %s is the most that can be trained.",
          tiles.name(), index.size(), MOST_LEAVES);
    }
  }

  public LeaveTable train(int games, long seed, int threads, Progress progress) {
    int parts = IntStream.of(ROUNDS).sum();
    int[] rounds =
        IntStream.of(ROUNDS).map(part -> (int) Math.max(1, (long) games * part / parts)).toArray();
    int total = IntStream.of(rounds).sum();
    var played = new AtomicInteger();
    Leaves leaves = new RuleOfThumb(tiles);
    for (int count : rounds) {
      var tally = new Tally();
      int first = played.get();
      Leaves current = leaves;
      new Workers<>(threads, () -> new Evaluator(equipment, lexicon, current))
          .run(
              count,
              (evaluator, game) -> {
                // The extra split keeps self-play from repeating a training game with any seed.
                playOne(evaluator, Workers.random(seed, first + (long) game).split(), tally);
                progress.update("Training", played.incrementAndGet(), total);
              });
      leaves = tally.table();
    }
    return (LeaveTable) leaves;
  }

  private void playOne(Evaluator evaluator, SplittableRandom random, Tally tally) {
    var game = new Game(equipment, lexicon, random.nextLong());
    Rack[] racks = new Rack[RACKS_A_BOARD];
    int[] equities = new int[RACKS_A_BOARD];
    while (!game.isOver() && game.bagSize() > 0) {
      Rack unplayed = tiles.bag().minus(game.checks().board().played());
      for (int i = 0; i < RACKS_A_BOARD; i++) {
        racks[i] = new Bag(unplayed, random).draw(TileSet.RACK_SIZE);
        equities[i] = evaluator.best(game.checks(), racks[i], game.bagSize(), 0).equity();
      }
      tally.add(racks, equities);
      game.make(evaluator.best(game).move());
    }
  }

  /** The sums are integers, so that they come out the same in any order. */
  private final class Tally {
    private final long[] sums = new long[index.size()];
    private final int[] counts = new int[index.size()];
    private final float[] values = new float[index.size()];
    private final RackSlots slots = new RackSlots(tiles);
    private final int[] indexes = new int[RackSlots.SUBSETS];

    synchronized void add(Rack[] racks, int[] equities) {
      int total = IntStream.of(equities).sum();
      for (int i = 0; i < racks.length; i++) {
        int aboveOthers = equities[i] - (total - equities[i]) / (racks.length - 1);
        slots.fill(racks[i].counts());
        index.fill(slots, indexes);
        // A rack with two Es counts twice for E, which weighs it as a draw to that leave would.
        for (int subset = 1; subset < slots.all(); subset++) {
          sums[indexes[subset]] += aboveOthers;
          counts[indexes[subset]]++;
        }
      }
    }

    LeaveTable table() {
      for (int size = 1; size <= LeaveIndex.LARGEST; size++) {
        estimateAll(new byte[size], 0, tiles.bag().counts());
      }
      short[] rounded = new short[values.length];
      for (int i = 0; i < values.length; i++) {
        rounded[i] =
            (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(values[i])));
      }
      return new LeaveTable(tiles, rounded);
    }

    private void estimateAll(byte[] leave, int filled, int[] bag) {
      if (filled == leave.length) {
        int i = index.of(leave, filled, 0);
        values[i] = (sums[i] + PRIOR_RACKS * guess(leave)) / (counts[i] + PRIOR_RACKS);
        return;
      }
      for (int tile = filled == 0 ? 0 : leave[filled - 1]; tile < bag.length; tile++) {
        leave[filled] = (byte) tile;
        if (bag[tile]-- > 0) {
          estimateAll(leave, filled + 1, bag);
        }
        bag[tile]++;
      }
    }

    /** Estimates a leave from its parts: the mean of v(La) + v(Lb) - v(L) over its pairs ab. */
    private float guess(byte[] leave) {
      int size = leave.length;
      float sum = 0;
      for (int a = 1; a < 1 << size; a <<= 1) {
        for (int b = a << 1; b < 1 << size; b <<= 1) {
          sum +=
              values[index.of(leave, size, a)]
                  + values[index.of(leave, size, b)]
                  - values[index.of(leave, size, a | b)];
        }
      }
      return size == 1 ? 0 : 2 * sum / (size * (size - 1));
    }
  }
}
