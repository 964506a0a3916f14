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
 * Monte Carlo simulation, in which every candidate gets the same random draws. A candidate is
 * dropped once the remaining games could hardly put it first, so the time goes to the close ones.
 */
final class Simulation {
  /** With no more than this in the bag, the deepest games are played to their end. */
  private static final int PLAYOUT_BAG = 14;

  /** The noise of each stage, as measured on the best four moves of positions from self-play. */
  private static final Noise[] MIDDLE = {new Noise(8, 20), new Noise(15, 75), new Noise(24, 1200)};

  private static final Noise[] LATE = {new Noise(8, 9), new Noise(16, 21), new Noise(28, 300)};

  /** Without a model, nothing short of the end of the game says much of how it ends. */
  private static final Noise[] WITHOUT_MODEL = {
    new Noise(8, 8), new Noise(16, 8), new Noise(28, 8)
  };

  /** A list of moves needs a fair figure for each, so none is dropped before this many draws. */
  private static final int FAIR_DRAWS = 32;

  private static final int BATCH = 4;
  private static final int DEEPEST = 4;

  /** The gaps, in standard deviations, at which a move is dropped, or a rival is clearly better. */
  private static final double HOPELESS = 2.6;

  private static final double CLEAR = 2;

  private static final int FEWEST_LEAVES = 50;
  private static final double INFERENCE_TIME = 0.15;

  /** A small sample of inferred leaves is mostly luck, so this many random racks are added. */
  private static final int RANDOM_RACKS = 30;

  private final SearchRoot root;
  private final Deadline deadline;
  private final Workers<Rollout> rollouts;
  private final boolean toTheEnd;
  private final Noise[] noise;

  private final List<Guess> guesses = new ArrayList<>();

  private List<Contender> contenders = List.of();
  private double point;
  private int draws;
  private int games;

  /** The position that a game is dealt from, and whether it shows a leave that was inferred. */
  private record Guess(Position position, boolean isInferred) {}

  /**
   * A candidate move and its results. A random rack is worse than a real one, which holds what its
   * player chose to keep, so games against random racks are measured from a separate prospect.
   */
  private record Contender(Tally tally, Prospect prior, Prospect againstAnyRack) {}

  Simulation(SearchRoot root) {
    this(root, Rollout.REPLY);
  }

  /** {@code reply} says how many moves the opponent's first reply is chosen among. */
  Simulation(SearchRoot root, Breadth reply) {
    this.root = root;
    this.deadline = root.deadline;
    this.rollouts = new Workers<>(root.budget().threads(), () -> new Rollout(root, reply));
    this.toTheEnd = root.position.bagSize() <= PLAYOUT_BAG;
    this.noise = !toTheEnd ? MIDDLE : root.knowledge.model().isTrained() ? LATE : WITHOUT_MODEL;
    List<Rack> leaves =
        new Inference(root.position, root.checks, root.knowledge.leaves())
            .leaves(
                Math.max(FEWEST_LEAVES, Math.min(Inference.PLENTY, deadline.iterations())),
                root.budget().seed(),
                () -> deadline.spent() > INFERENCE_TIME || deadline.isUp());
    leaves.forEach(leave -> guesses.add(new Guess(root.position.withOpponentRack(leave), true)));
    guesses.addAll(Collections.nCopies(RANDOM_RACKS, new Guess(root.position, false)));
    Collections.shuffle(guesses, new Random(root.budget().seed()));
  }

  /** Runs until the time is up or, with {@code bestOnly}, until one candidate is left. */
  List<Assessment> run(List<Move> candidates, boolean bestOnly) {
    setContenders(candidates);
    simulate(new ArrayList<>(contenders), bestOnly, List.of());
    return Assessment.ranked(contenders.stream().map(this::assess).toList());
  }

  /** The move that was played is simulated on every draw, however far behind it falls. */
  Comparison compare(List<Move> rivals, Move played) {
    setContenders(Stream.concat(rivals.stream(), Stream.of(played)).toList());
    Contender own = contenders.get(rivals.size());
    List<Contender> live = new ArrayList<>(contenders.subList(0, rivals.size()));
    simulate(live, true, List.of(own));
    Contender rival = leader(live);
    double gapDeviation = rival.tally.gapDeviation(own.tally, Double.POSITIVE_INFINITY, point);
    return new Comparison(
        assess(own),
        assess(rival),
        rival.tally.utility() - own.tally.utility() > CLEAR * gapDeviation);
  }

  private void setContenders(List<Move> moves) {
    point = root.pointAfter(moves.get(0));
    contenders =
        IntStream.range(0, moves.size())
            .mapToObj(i -> contender(moves.get(i), i, moves.size()))
            .toList();
  }

  private Contender contender(Move move, int number, int count) {
    Prospect prior = root.prior(move);
    return new Contender(
        new Tally(move, number, count, prior, noise),
        prior,
        root.positional.againstAnyRack(root.checks, root.position, move));
  }

  /** The {@code unranked} moves are simulated too, but are never dropped and drop no other. */
  private void simulate(List<Contender> live, boolean bestOnly, List<Contender> unranked) {
    double begun = deadline.spent();
    while (draws < deadline.iterations() && !deadline.isUp() && live.size() + unranked.size() > 1) {
      playBatch(Stream.concat(live.stream(), unranked.stream()).toList());
      if (bestOnly || draws >= FAIR_DRAWS) {
        dropHopeless(live, bestOnly ? 1 : 2, drawsToCome(begun));
      }
      deadline.show("Simulating", draws);
    }
  }

  /** How many more draws there is time for at the pace so far, if two candidates were left. */
  private double drawsToCome(double begun) {
    double spent = deadline.spent();
    double affordable =
        spent > begun ? games / 2.0 * (1 - spent) / (spent - begun) : Double.MAX_VALUE;
    return Math.max(0, Math.min(affordable, deadline.iterations() - draws));
  }

  private void playBatch(List<Contender> live) {
    int size = Math.min(BATCH, deadline.iterations() - draws);
    Prospect[][][] changes = new Prospect[size][live.size()][];
    rollouts.run(
        size * live.size(),
        (rollout, job) -> {
          int draw = job / live.size();
          int contender = job % live.size();
          if (!deadline.isUp()) {
            changes[draw][contender] = play(rollout, live.get(contender), draws + draw);
          }
        });
    // A draw counts only if there was time to play it for every candidate.
    Arrays.stream(changes)
        .filter(draw -> Arrays.stream(draw).allMatch(Objects::nonNull))
        .forEach(draw -> count(live, draw));
    draws += size;
    games += size * live.size();
  }

  private static void count(List<Contender> live, Prospect[][] changes) {
    for (int one = 0; one < live.size(); one++) {
      Tally tally = live.get(one).tally;
      tally.add(changes[one]);
      for (int other = 0; other < live.size(); other++) {
        tally.pair(changes[one], live.get(other).tally, changes[other]);
      }
    }
  }

  private static Contender leader(List<Contender> live) {
    return Collections.max(
        live, Comparator.comparingDouble(contender -> contender.tally.utility()));
  }

  private void dropHopeless(List<Contender> live, int fewest, double drawsToCome) {
    Tally leader = leader(live).tally;
    for (Contender contender :
        live.stream().sorted(Comparator.comparingDouble(each -> each.tally.utility())).toList()) {
      double gap = leader.utility() - contender.tally.utility();
      if (live.size() > fewest
          && gap > HOPELESS * leader.gapDeviation(contender.tally, drawsToCome, point)) {
        contender.tally.loseTo(leader);
        live.remove(contender);
      }
    }
  }

  private Assessment assess(Contender contender) {
    return Assessment.of(
        root.position,
        contender.tally.move,
        contender.tally.estimate(),
        toTheEnd ? Assessment.Method.PLAYOUT : Assessment.Method.SIMULATION,
        false);
  }

  /** Unless a depth was given, later draws go deeper, once that tells the most for its time. */
  private int plies(int draw) {
    Integer given = root.budget().plies();
    if (given == null && draw < noise[2].games() / 2) {
      return draw < noise[1].games() / 5 ? 1 : 2;
    }
    return toTheEnd ? Integer.MAX_VALUE : requireNonNullElse(given, DEEPEST);
  }

  /** How the prospect changes at each stage of one game. */
  private Prospect[] play(Rollout rollout, Contender contender, int draw) {
    Guess guess = guesses.get(draw % guesses.size());
    Game game =
        rollout.begin(
            guess.position, contender.tally.move, Workers.random(root.budget().seed(), draw));
    int plies = plies(draw);
    Prospect[] changes = new Prospect[Math.min(Tally.STAGES, plies)];
    Prospect before = guess.isInferred ? contender.prior : contender.againstAnyRack;
    for (int stage = 0; stage < changes.length; stage++) {
      if (stage == 0) {
        rollout.reply(game);
      } else {
        rollout.playOn(game, stage < Tally.STAGES - 1 ? 1 : plies - stage);
      }
      Prospect after = rollout.prospect(game);
      changes[stage] = after.minus(before);
      before = after;
    }
    return changes;
  }
}
