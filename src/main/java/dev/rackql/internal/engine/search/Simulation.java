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
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo simulation, in which every candidate gets the same random draws. A candidate is
 * dropped once the remaining games could hardly put it first, so the time goes to the close ones.
 */
final class Simulation {
  /** With no more than this in the bag, the games are played to their end. */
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

  /** Looking further ahead than this, or choosing replies by the model, has shown no gain. */
  private static final int USUAL_PLIES = 2;

  private static final Breadth BY_EQUITY = new Breadth(1, 0);

  /** A comparison takes from this share of its iterations to so many times as many. */
  private static final double EARLIEST_END = 0.25;

  private static final int IN_DOUBT = 3;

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
  private record Contender(
      Tally tally, Prospect prior, Prospect againstAnyRack, List<Move> replies) {}

  /** One game: the opponent's reply, if it had one, and how the prospect changed at each stage. */
  private record Played(@Nullable Move reply, List<Prospect> changes) {}

  Simulation(SearchRoot root) {
    this.root = root;
    this.deadline = root.deadline;
    this.rollouts = new Workers<>(root.budget().threads(), () -> new Rollout(root, BY_EQUITY));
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
    List<Contender> live = new ArrayList<>(contenders);
    double begun = deadline.spent();
    while (draws < deadline.iterations() && !deadline.isUp() && live.size() > 1) {
      playBatch(live, deadline.iterations());
      if (bestOnly || draws >= FAIR_DRAWS) {
        dropHopeless(live, bestOnly ? 1 : 2, drawsToCome(begun, deadline.iterations()));
      }
      deadline.show("Simulating", draws);
    }
    return Assessment.ranked(contenders.stream().map(this::assess).toList());
  }

  /**
   * Compares a move with its best rival. The move is simulated on every draw, however far behind it
   * falls. The search ends early once the verdict is plain, and goes on for longer while a costly
   * mistake is in doubt.
   */
  Comparison compare(List<Move> rivals, Move played) {
    setContenders(Stream.concat(rivals.stream(), Stream.of(played)).toList());
    Contender own = contenders.get(rivals.size());
    List<Contender> live = new ArrayList<>(contenders.subList(0, rivals.size()));
    long most = (long) IN_DOUBT * deadline.iterations();
    double begun = deadline.spent();
    while (draws < most && !deadline.isUp() && !isSettled(live, own)) {
      playBatch(Stream.concat(live.stream(), Stream.of(own)).toList(), most);
      dropHopeless(live, 1, drawsToCome(begun, most));
    }
    List<Contender> better = live.stream().filter(each -> gap(each, own).isClear()).toList();
    return comparison(own, leader(better.isEmpty() ? live : better));
  }

  private boolean isSettled(List<Contender> rivals, Contender own) {
    double done = Math.max((double) draws / deadline.iterations(), IN_DOUBT * deadline.spent());
    if (done < EARLIEST_END) {
      return false;
    }
    List<Gap> gaps = rivals.stream().map(rival -> gap(rival, own)).toList();
    if (gaps.stream().allMatch(Gap::isHarmless)) {
      return true;
    }
    if (gaps.stream().anyMatch(Gap::isBeyondDoubt)) {
      return done >= 1 || (gaps.size() == 1 && gaps.get(0).isMeasured());
    }
    return done >= 1 && gaps.stream().noneMatch(Gap::mayBeCostly);
  }

  /** Compares each move with the best one, which comes first. The best two get every draw. */
  List<Comparison> compareAll(List<Move> moves) {
    setContenders(moves);
    List<Contender> live = new ArrayList<>(contenders);
    while (draws < deadline.iterations() && !deadline.isUp()) {
      playBatch(live, deadline.iterations());
      if (draws >= FAIR_DRAWS) {
        dropHopeless(live, 2, Double.POSITIVE_INFINITY);
      }
    }
    Contender best = leader(live);
    return contenders.stream()
        .sorted(Comparator.comparingDouble(each -> -each.tally.utility()))
        .map(
            each ->
                live.contains(each)
                    ? comparison(each, best)
                    : new Comparison(assess(each), assess(best), true, Replies.NONE))
        .toList();
  }

  private Gap gap(Contender rival, Contender own) {
    return rival.tally.gapTo(own.tally, point);
  }

  private Comparison comparison(Contender own, Contender rival) {
    return new Comparison(
        assess(own),
        assess(rival),
        gap(rival, own).isClear(),
        new Replies(own.replies, rival.replies));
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
        root.positional.againstAnyRack(root.checks, root.position, move),
        new ArrayList<>());
  }

  /** How many more draws there is time for at the pace so far, if two candidates were left. */
  private double drawsToCome(double begun, long mostDraws) {
    double spent = deadline.spent();
    double affordable =
        spent > begun ? games / 2.0 * (1 - spent) / (spent - begun) : Double.MAX_VALUE;
    return Math.max(0, Math.min(affordable, (double) (mostDraws - draws)));
  }

  private void playBatch(List<Contender> live, long mostDraws) {
    int size = (int) Math.min(BATCH, mostDraws - draws);
    Played[][] played = new Played[size][live.size()];
    rollouts.run(
        size * live.size(),
        (rollout, job) -> {
          int draw = job / live.size();
          int contender = job % live.size();
          if (!deadline.isUp()) {
            played[draw][contender] = play(rollout, live.get(contender), draws + draw);
          }
        });
    // A draw counts only if there was time to play it for every candidate.
    Arrays.stream(played)
        .filter(draw -> Arrays.stream(draw).allMatch(Objects::nonNull))
        .forEach(draw -> count(live, draw));
    draws += size;
    games += size * live.size();
  }

  private static void count(List<Contender> live, Played[] played) {
    for (int one = 0; one < live.size(); one++) {
      Tally tally = live.get(one).tally;
      tally.add(played[one].changes);
      if (played[one].reply != null) {
        live.get(one).replies.add(played[one].reply);
      }
      for (int other = 0; other < live.size(); other++) {
        tally.pair(played[one].changes, live.get(other).tally, played[other].changes);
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
          && gap > Gap.HOPELESS * leader.gapDeviation(contender.tally, drawsToCome, point)) {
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

  private Played play(Rollout rollout, Contender contender, int draw) {
    Guess guess = guesses.get(draw % guesses.size());
    Game game =
        rollout.begin(
            guess.position, contender.tally.move, Workers.random(root.budget().seed(), draw));
    int plies =
        toTheEnd ? Integer.MAX_VALUE : requireNonNullElse(root.budget().plies(), USUAL_PLIES);
    List<Prospect> changes = new ArrayList<>();
    Move reply = null;
    Prospect before = guess.isInferred ? contender.prior : contender.againstAnyRack;
    for (int stage = 0; stage < Math.min(Tally.STAGES, plies); stage++) {
      if (stage == 0) {
        reply = rollout.reply(game);
      } else {
        rollout.playOn(game, stage < Tally.STAGES - 1 ? 1 : plies - stage);
      }
      Prospect after = rollout.prospect(game);
      changes.add(after.minus(before));
      before = after;
    }
    return new Played(reply, changes);
  }
}
