package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.inference.Inference;
import dev.rackql.internal.engine.model.Positional.Breadth;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.search.Tally.Noise;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Monte Carlo simulation. Every candidate meets the same random draws. One that the games still to
 * come could hardly put first is dropped, so the time goes to the close ones.
 */
final class Simulation {
  /** With no more than this in the bag, the deepest games are played to their end. */
  private static final int PLAYOUT_BAG = 14;

  /** Measured on the best four moves of positions from self-play. */
  private static final Noise[] MIDDLE = {new Noise(8, 20), new Noise(15, 75), new Noise(24, 1200)};

  private static final Noise[] LATE = {new Noise(8, 9), new Noise(16, 21), new Noise(28, 300)};

  /** Without a model, nothing short of the end of the game says much of how it ends. */
  private static final Noise[] UNAIDED = {new Noise(8, 8), new Noise(16, 8), new Noise(28, 8)};

  /** A list of moves wants a fair figure for each, and so drops none before this many draws. */
  private static final int FAIR_DRAWS = 32;

  private static final int BATCH = 4;
  private static final int DEEPEST = 4;

  /** In deviations: when a candidate is dropped, and when a rival is clearly better. */
  private static final double HOPELESS = 2.6;

  private static final double CLEAR = 2;

  private static final int FEWEST_LEAVES = 50;
  private static final double INFERENCE_TIME = 0.15;

  /** A few leaves tell more of their own luck than of the opponent. These outweigh a few. */
  private static final int RANDOM_RACKS = 30;

  private final Inquiry inquiry;
  private final Deadline clock;
  private final Workers<Rollout> tables;
  private final boolean toTheEnd;
  private final Noise[] noise;

  private final List<Guess> guesses = new ArrayList<>();

  private List<Runner> runners = List.of();
  private double point;
  private int draws;
  private int games;

  /** The position that a game is dealt from, and whether it shows a leave that was inferred. */
  private record Guess(Position position, boolean isInferred) {}

  /**
   * A candidate in the race. A rack that is dealt at random is worse than a real one, which holds
   * what its player kept, so such a game's changes are measured from a prospect of its own.
   */
  private record Runner(Tally tally, Prospect prior, Prospect againstAnyRack) {}

  Simulation(Inquiry inquiry) {
    this(inquiry, Rollout.REPLY);
  }

  /** With the moves that the first reply is chosen among. */
  Simulation(Inquiry inquiry, Breadth reply) {
    this.inquiry = inquiry;
    this.clock = inquiry.clock;
    this.tables = new Workers<>(inquiry.budget().threads(), () -> new Rollout(inquiry, reply));
    this.toTheEnd = inquiry.position.bagSize() <= PLAYOUT_BAG;
    this.noise = !toTheEnd ? MIDDLE : inquiry.knowledge.model().isTrained() ? LATE : UNAIDED;
    List<Rack> leaves =
        new Inference(inquiry.position, inquiry.checks, inquiry.knowledge.leaves())
            .leaves(
                Math.max(FEWEST_LEAVES, Math.min(Inference.PLENTY, clock.iterations())),
                inquiry.budget().seed(),
                () -> clock.spent() > INFERENCE_TIME || clock.isUp());
    leaves.forEach(leave -> guesses.add(new Guess(inquiry.position.withOpponentRack(leave), true)));
    guesses.addAll(Collections.nCopies(RANDOM_RACKS, new Guess(inquiry.position, false)));
    Collections.shuffle(guesses, new Random(inquiry.budget().seed()));
  }

  /**
   * Goes on until the time is up, or one candidate is left and {@code hurry} says that is enough.
   */
  List<Assessment> run(List<Move> candidates, boolean hurry) {
    enter(candidates);
    race(new ArrayList<>(runners), hurry, List.of());
    return Assessment.ranked(runners.stream().map(this::assess).toList());
  }

  /** The move that was played meets every draw, however far behind it falls. */
  Comparison compare(List<Move> rivals, Move played) {
    enter(Stream.concat(rivals.stream(), Stream.of(played)).toList());
    Runner own = runners.get(rivals.size());
    List<Runner> live = new ArrayList<>(runners.subList(0, rivals.size()));
    race(live, true, List.of(own));
    Runner rival = leader(live);
    double doubt = rival.tally.doubt(own.tally, Double.POSITIVE_INFINITY, point);
    return new Comparison(
        assess(own), assess(rival), rival.tally.utility() - own.tally.utility() > CLEAR * doubt);
  }

  private void enter(List<Move> moves) {
    point = inquiry.pointAfter(moves.get(0));
    runners =
        IntStream.range(0, moves.size())
            .mapToObj(i -> runner(moves.get(i), i, moves.size()))
            .toList();
  }

  private Runner runner(Move move, int number, int count) {
    Prospect prior = inquiry.prior(move);
    return new Runner(
        new Tally(move, number, count, prior, noise),
        prior,
        inquiry.positional.againstAnyRack(inquiry.checks, inquiry.position, move));
  }

  /** Those {@code beside} the race are never dropped, and drop no other. */
  private void race(List<Runner> live, boolean hurry, List<Runner> beside) {
    double begun = clock.spent();
    while (draws < clock.iterations() && !clock.isUp() && live.size() + beside.size() > 1) {
      playBatch(Stream.concat(live.stream(), beside.stream()).toList());
      // A list of moves wants a fair figure for each, and so drops them later.
      if (hurry || draws >= FAIR_DRAWS) {
        dropHopeless(live, hurry ? 1 : 2, drawsToCome(begun));
      }
      clock.show("Simulating", draws);
    }
  }

  /** At the pace so far, if two candidates were left. */
  private double drawsToCome(double begun) {
    double spent = clock.spent();
    double affordable =
        spent > begun ? games / 2.0 * (1 - spent) / (spent - begun) : Double.MAX_VALUE;
    return Math.max(0, Math.min(affordable, clock.iterations() - draws));
  }

  private void playBatch(List<Runner> live) {
    int size = Math.min(BATCH, clock.iterations() - draws);
    Prospect[][][] changes = new Prospect[size][live.size()][];
    tables.run(
        size * live.size(),
        (table, job) -> {
          int draw = job / live.size();
          int runner = job % live.size();
          if (!clock.isUp()) {
            changes[draw][runner] = play(table, live.get(runner), draws + draw);
          }
        });
    // A draw counts only if time allowed every candidate to meet it.
    Arrays.stream(changes)
        .filter(draw -> Arrays.stream(draw).allMatch(Objects::nonNull))
        .forEach(draw -> count(live, draw));
    draws += size;
    games += size * live.size();
  }

  private static void count(List<Runner> live, Prospect[][] changes) {
    for (int one = 0; one < live.size(); one++) {
      Tally tally = live.get(one).tally;
      tally.add(changes[one]);
      for (int other = 0; other < live.size(); other++) {
        tally.pair(changes[one], live.get(other).tally, changes[other]);
      }
    }
  }

  private static Runner leader(List<Runner> live) {
    return Collections.max(live, Comparator.comparingDouble(runner -> runner.tally.utility()));
  }

  private void dropHopeless(List<Runner> live, int fewest, double drawsToCome) {
    Tally leader = leader(live).tally;
    for (Runner runner :
        live.stream().sorted(Comparator.comparingDouble(each -> each.tally.utility())).toList()) {
      double gap = leader.utility() - runner.tally.utility();
      if (live.size() > fewest && gap > HOPELESS * leader.doubt(runner.tally, drawsToCome, point)) {
        runner.tally.loseTo(leader);
        live.remove(runner);
      }
    }
  }

  private Assessment assess(Runner runner) {
    return Assessment.of(
        inquiry.position,
        runner.tally.move,
        runner.tally.estimate(),
        toTheEnd ? Assessment.Method.PLAYOUT : Assessment.Method.SIMULATION,
        false);
  }

  /** Unless told how deep to go, it takes in a stage when that tells most for its time. */
  private int plies(int draw) {
    Integer given = inquiry.budget().plies();
    if (given == null && draw < noise[2].games() / 2) {
      return draw < noise[1].games() / 5 ? 1 : 2;
    }
    return toTheEnd ? Integer.MAX_VALUE : requireNonNullElse(given, DEEPEST);
  }

  /** How the prospect changes at each stage of one game. */
  private Prospect[] play(Rollout table, Runner runner, int draw) {
    Guess guess = guesses.get(draw % guesses.size());
    Game game =
        table.begin(
            guess.position, runner.tally.move, Workers.random(inquiry.budget().seed(), draw));
    int plies = plies(draw);
    Prospect[] changes = new Prospect[Math.min(Tally.STAGES, plies)];
    Prospect before = guess.isInferred ? runner.prior : runner.againstAnyRack;
    for (int stage = 0; stage < changes.length; stage++) {
      if (stage == 0) {
        table.reply(game);
      } else {
        table.playOn(game, stage < Tally.STAGES - 1 ? 1 : plies - stage);
      }
      Prospect after = table.prospect(game);
      changes[stage] = after.minus(before);
      before = after;
    }
    return changes;
  }
}
