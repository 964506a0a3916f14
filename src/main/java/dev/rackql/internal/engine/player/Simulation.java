package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo simulation. Every candidate meets the same random draws, and both sides then play by
 * equity. A candidate that falls clearly behind is dropped, so the time goes to the close ones.
 */
final class Simulation {
  /** With no more than this in the bag, games are played to their end. */
  private static final int PLAYOUT_BAG = 14;

  private static final int BATCH = 8;
  private static final int FIRST_CUT = 32;
  private static final int FEWEST_GAMES = 4;
  private static final double STANDARD_ERRORS = 2.5;

  /** What being on turn is worth, in points. */
  private static final double TURN = 13;

  private final Position position;
  private final CrossChecks start;
  private final Effort effort;
  private final Clock clock;
  private final Workers<Table> workers;
  private final boolean toTheEnd;

  /** One thread's board. */
  private record Table(CrossChecks checks, Evaluator evaluator) {}

  private record Outcome(double spread, double win) {
    /** The spread decides where the game is as good as won or lost. */
    double utility() {
      return win + spread / 5000;
    }
  }

  private static final class Tally {
    final Move move;
    final Outcome[] batch = new Outcome[BATCH];

    /** Sums over the games so far; {@code products} is of its utility times each candidate's. */
    final double[] products;

    final int number;
    double spread;
    double win;
    double utility;
    int games;
    @Nullable Tally beatenBy;
    double spreadBehind;
    double winBehind;

    /**
     * A dropped candidate's few draws may have been lucky for all, so it is measured from its
     * rival.
     */
    Outcome mean() {
      if (beatenBy == null) {
        return new Outcome(spread / games, win / games);
      }
      Outcome rival = beatenBy.mean();
      return new Outcome(rival.spread() - spreadBehind, rival.win() - winBehind);
    }

    /** By so many standard errors of the difference, over the draws that both have met. */
    boolean isClearlyAhead(Tally other, double errors) {
      double gap = (utility - other.utility) / games;
      double squares = products[number] + other.products[other.number] - 2 * other.products[number];
      return gap > errors * Math.sqrt(Math.max(0, squares / games - gap * gap) / games);
    }

    Tally(Move move, int number, int candidates) {
      this.move = move;
      this.number = number;
      this.products = new double[candidates];
    }
  }

  Simulation(Position position, CrossChecks start, Leaves leaves, Effort effort, Clock clock) {
    this.position = position;
    this.start = start;
    this.effort = effort;
    this.clock = clock;
    this.toTheEnd = position.bagSize() <= PLAYOUT_BAG;
    this.workers =
        new Workers<>(
            effort.threads(),
            () -> new Table(new CrossChecks(start), new Evaluator(start, leaves)));
  }

  /**
   * Goes on until the time is up, or one candidate is left and {@code hurry} says that is enough.
   */
  List<Assessment> run(List<Move> candidates, boolean hurry) {
    List<Tally> all = tallies(candidates);
    race(new ArrayList<>(all), hurry ? 1 : 2, List.of());
    return all.stream().map(this::assess).sorted(Assessment.BEST_FIRST).toList();
  }

  /** The move that was played meets every draw, however far behind it falls. */
  Comparison compare(List<Move> rivals, Move played) {
    List<Tally> all = tallies(Stream.concat(Stream.of(played), rivals.stream()).toList());
    Tally own = all.get(0);
    List<Tally> live = new ArrayList<>(all.subList(1, all.size()));
    race(live, 1, List.of(own));
    Tally rival = leader(live);
    return new Comparison(assess(own), assess(rival), rival.isClearlyAhead(own, margin(own.games)));
  }

  /** Few games tell their own variance poorly. This is Student's t, to a first order. */
  private static double margin(int games) {
    return games < FEWEST_GAMES
        ? Double.POSITIVE_INFINITY
        : STANDARD_ERRORS * (1 + (STANDARD_ERRORS * STANDARD_ERRORS + 3) / (4.0 * (games - 1)));
  }

  private static List<Tally> tallies(List<Move> moves) {
    return IntStream.range(0, moves.size())
        .mapToObj(i -> new Tally(moves.get(i), i, moves.size()))
        .toList();
  }

  /** Those {@code beside} the race are never dropped, and drop no other. */
  private void race(List<Tally> live, int fewest, List<Tally> beside) {
    int done = 0;
    do {
      int games = Math.min(done == 0 ? 1 : BATCH, clock.iterations() - done);
      playBatch(Stream.concat(live.stream(), beside.stream()).toList(), done, games);
      done += games;
      if (done >= FIRST_CUT) {
        dropLosers(live, fewest);
      }
      clock.show("Simulating", done);
    } while (done < clock.iterations() && !clock.isUp() && live.size() + beside.size() > 1);
  }

  private void playBatch(List<Tally> live, int first, int games) {
    workers.run(
        games * live.size(),
        (table, job) -> {
          Tally tally = live.get(job % live.size());
          int game = job / live.size();
          tally.batch[game] =
              play(table, tally.move, Workers.random(effort.seed(), first + (long) game));
        });
    for (Tally tally : live) {
      for (int game = 0; game < games; game++) {
        Outcome outcome = tally.batch[game];
        tally.games++;
        tally.spread += outcome.spread();
        tally.win += outcome.win();
        tally.utility += outcome.utility();
        for (Tally other : live) {
          tally.products[other.number] += outcome.utility() * other.batch[game].utility();
        }
      }
    }
  }

  private static Tally leader(List<Tally> live) {
    return Collections.max(live, Comparator.comparingDouble(tally -> tally.utility));
  }

  private static void dropLosers(List<Tally> live, int fewest) {
    Tally leader = leader(live);
    for (Tally tally :
        live.stream().sorted(Comparator.comparingDouble(each -> each.utility)).toList()) {
      if (live.size() > fewest && leader.isClearlyAhead(tally, STANDARD_ERRORS)) {
        tally.beatenBy = leader;
        tally.spreadBehind = (leader.spread - tally.spread) / tally.games;
        tally.winBehind = (leader.win - tally.win) / tally.games;
        live.remove(tally);
      }
    }
  }

  private Assessment assess(Tally tally) {
    Outcome mean = tally.mean();
    return new Assessment(
        tally.move,
        mean.spread(),
        Math.max(0, Math.min(1, mean.win())),
        toTheEnd ? Assessment.Method.PLAYOUT : Assessment.Method.SIMULATION,
        false,
        List.of());
  }

  private Outcome play(Table table, Move candidate, SplittableRandom random) {
    table.checks().copyFrom(start);
    var game = new Game(table.checks(), position, random);
    game.make(candidate);
    double[] leaveValues = new double[2];
    for (int ply = 0;
        !game.isOver() && (toTheEnd || ply < effort.plies() || game.bagSize() == 0);
        ply++) {
      int seat = game.seat();
      Candidate reply =
          table
              .evaluator()
              .best(
                  table.checks(),
                  game.rack(seat),
                  game.bagSize(),
                  game.bagSize() > 0 ? 0 : game.rack(1 - seat).score());
      leaveValues[seat] = (double) reply.equity() / Leaves.POINT - reply.move().score();
      game.make(reply.move());
    }
    int spread = game.score(0) - game.score(1);
    if (game.isOver()) {
      return new Outcome(spread - position.spread(), Assessment.outcome(spread));
    }
    if (effort.plies() == 1) {
      leaveValues[0] =
          (double) table.evaluator().equity(position, candidate) / Leaves.POINT - candidate.score();
    }
    double lead = spread + leaveValues[0] - leaveValues[1];
    return new Outcome(
        lead - position.spread(),
        winChance(lead + (game.seat() == 0 ? TURN : -TURN), game.bagSize()));
  }

  /**
   * The final spread is about normal around the lead, and its variance grows with the tiles to
   * come.
   */
  private static double winChance(double lead, int bagSize) {
    double deviation = 9.3 * Math.sqrt(bagSize + 2.0 * TileSet.RACK_SIZE);
    return 1 / (1 + Math.exp(-1.7 * lead / deviation));
  }
}
