package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.model.Positional.Breadth;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Analyses a position with a few tiles in the bag, by going through every {@link Deal}. The first
 * round plays each deal out. Each later round searches four times as many endgame positions as the
 * last, for the best candidates.
 *
 * <p>After a play that leaves tiles in the bag, the opponent must choose without seeing them. That
 * reply is played by the model, not searched, so such a play is never proven.
 */
final class PreEndgame {
  static final int LARGEST_BAG = 4;

  private static final Breadth REPLY = new Breadth(3, 5);
  private static final long FIRST_POSITIONS = 120;
  private static final int GROWTH = 4;
  private static final int FEWEST_KEPT = 3;
  private static final int DEALS_AT_ONCE = 8;

  /** A comparison drops no move before so many deals, and keeps so many for the first search. */
  private static final int FAIR_DEALS = 24;

  private static final int FINALISTS = 5;

  /** One round of a comparison may take one such part of the budget's positions. */
  private static final int PLAIN_PART = 12;

  private static final int IN_DOUBT_PART = 3;

  private static final int TABLE_BITS = 16;

  /** Until the first round is complete, the model's estimate counts as this many deals. */
  private static final double PRIOR_DEALS = 12;

  /** A game that is played out, and not searched, may easily be wrong by this many points. */
  private static final double ROUGHNESS = 8;

  private final SearchRoot root;
  private final Position position;
  private final Deadline deadline;
  private final List<Deal> deals;
  private final Workers<Solver> solvers;

  /** How many of the deals the first round has got through. */
  private int dealt;

  private record Solver(Rollout rollout, Endgame endgame) {}

  /** What comes of one candidate and one deal. */
  private record Result(Prospect prospect, boolean proven) {}

  private record Contender(Move move, Map<Integer, Result> byDeal) {}

  PreEndgame(SearchRoot root) {
    this.root = root;
    this.position = root.position;
    this.deadline = root.deadline;
    this.deals = Deal.all(position.unseen().minus(position.opponentRack()), position.bagSize());
    Collections.shuffle(deals, new Random(root.budget().seed()));
    this.solvers =
        new Workers<>(
            root.budget().threads(),
            () ->
                new Solver(
                    new Rollout(root, REPLY),
                    new Endgame(root.checks, TABLE_BITS, 1, deadline.silent())));
  }

  List<Assessment> run(List<Move> moves, boolean bestOnly) {
    List<Contender> contenders =
        new ArrayList<>(moves.stream().map(move -> new Contender(move, new HashMap<>())).toList());
    double begun = deadline.spent();
    playOut(contenders, bestOnly);
    for (long positions = FIRST_POSITIONS;
        dealt == deals.size() && !deadline.isUp();
        positions *= GROWTH) {
      // No candidate is dropped while there is time for this round and the next.
      double needed = (GROWTH + GROWTH * GROWTH) * (deadline.spent() - begun);
      if (bestOnly
          && (deadline.spent() + needed > 1
              || GROWTH * positions * unproven(contenders) > deadline.positions())) {
        keepBest(contenders, contenders.size() / 2, List.of());
      }
      if (unproven(contenders) == 0 || positions * unproven(contenders) > deadline.positions()) {
        break;
      }
      begun = deadline.spent();
      round(contenders, 0, deals.size(), positions);
    }
    return ranked(contenders);
  }

  private static long unproven(List<Contender> contenders) {
    return contenders.stream()
        .flatMap(contender -> contender.byDeal.values().stream())
        .filter(result -> !result.proven)
        .count();
  }

  /** Plays the first round. If time is short, it drops the weakest candidates as it goes. */
  private void playOut(List<Contender> contenders, boolean bestOnly) {
    int wanted = Math.min(deals.size(), Math.max(DEALS_AT_ONCE, deadline.iterations()));
    while (dealt < wanted && !deadline.isUp()) {
      double before = deadline.spent();
      dealt += round(contenders, dealt, Math.min(wanted, dealt + DEALS_AT_ONCE), 0);
      double needed = (deadline.spent() - before) * (wanted - dealt) / DEALS_AT_ONCE;
      if (bestOnly && deadline.spent() + needed > 1) {
        keepBest(contenders, contenders.size() * 2 / 3, List.of());
      }
    }
  }

  private void keepBest(List<Contender> contenders, int count, List<Move> kept) {
    contenders.sort(Comparator.comparingDouble(contender -> -assess(contender).utility()));
    contenders
        .subList(Math.min(contenders.size(), Math.max(FEWEST_KEPT, count)), contenders.size())
        .removeIf(contender -> !kept.contains(contender.move));
  }

  /**
   * Ranks the few best moves, and those that must be kept. The others are dropped as it goes, so
   * that the search goes further for these. Once it has used a small share of its positions, it
   * goes on only while the ranking is in doubt.
   */
  List<Assessment> finalists(
      List<Move> moves, List<Move> kept, Predicate<List<Assessment>> isInDoubt) {
    List<Contender> contenders =
        new ArrayList<>(
            Stream.concat(kept.stream(), moves.stream())
                .distinct()
                .map(move -> new Contender(move, new HashMap<>()))
                .toList());
    int wanted = Math.min(deals.size(), Math.max(DEALS_AT_ONCE, deadline.iterations()));
    while (dealt < wanted && !deadline.isUp()) {
      dealt += round(contenders, dealt, Math.min(wanted, dealt + DEALS_AT_ONCE), 0);
      if (dealt >= FAIR_DEALS) {
        keepBest(contenders, Math.max(FINALISTS, contenders.size() - 2), kept);
      }
    }
    for (long positions = FIRST_POSITIONS;
        dealt == deals.size() && !deadline.isUp();
        positions *= GROWTH) {
      long needed = positions * unproven(contenders);
      if (needed == 0
          || needed
              > deadline.positions()
                  / (isInDoubt.test(ranked(contenders)) ? IN_DOUBT_PART : PLAIN_PART)) {
        break;
      }
      round(contenders, 0, deals.size(), positions);
      keepBest(contenders, contenders.size() * 2 / 3, kept);
    }
    return ranked(contenders);
  }

  private List<Assessment> ranked(List<Contender> contenders) {
    return Assessment.ranked(contenders.stream().map(this::assess).toList());
  }

  Comparison compare(List<Move> rivals, Move played) {
    return comparison(
        finalists(rivals, List.of(played), ranked -> isInDoubt(comparison(ranked, played))),
        played);
  }

  private static boolean isInDoubt(Comparison found) {
    double gap = found.rival().value() - found.played().value();
    return found.rival().utility() > found.played().utility() && gap < 2 * ROUGHNESS;
  }

  private static Comparison comparison(List<Assessment> ranked, Move played) {
    Assessment own =
        ranked.stream().filter(each -> each.move().equals(played)).findFirst().orElseThrow();
    return Comparison.searched(
        own, ranked.stream().filter(each -> !each.equals(own)).findFirst().orElse(own));
  }

  /** Returns how many deals were finished for every candidate in time. Only those count. */
  private int round(List<Contender> contenders, int from, int to, long positions) {
    @Nullable Result[] found = new Result[(to - from) * contenders.size()];
    solvers.run(
        found.length,
        (solver, job) -> {
          Contender contender = contenders.get(job % contenders.size());
          int deal = from + job / contenders.size();
          Result known = contender.byDeal.get(deal);
          found[job] =
              known != null && known.proven
                  ? known
                  : deadline.isUp() ? null : play(solver, contender.move, deal, positions);
          deadline.show(
              "Solving each draw", (int) ((long) deadline.iterations() * deal / deals.size()));
        });
    int whole = 0;
    while (whole < found.length && found[whole] != null) {
      whole++;
    }
    for (int job = 0; job < whole - whole % contenders.size(); job++) {
      contenders
          .get(job % contenders.size())
          .byDeal
          .put(from + job / contenders.size(), requireNonNull(found[job]));
    }
    return whole / contenders.size();
  }

  /** Returns null if the deadline cut the search short, as the last round may then know more. */
  private @Nullable Result play(Solver solver, Move move, int deal, long positions) {
    Rack theirs = position.unseen().minus(deals.get(deal).bag());
    Rollout rollout = solver.rollout;
    Game game =
        rollout.begin(
            position.withOpponentRack(theirs), move, Workers.random(root.budget().seed(), deal));
    if (game.isOver()) {
      return new Result(Prospect.ended(game.lead(0)), !move.isExchange());
    }
    boolean isForced = game.bagSize() == 0;
    while (!game.isOver() && (game.bagSize() > 0 || positions == 0)) {
      rollout.reply(game);
    }
    if (game.isOver()) {
      return new Result(rough(game.lead(0)), false);
    }
    Position endgame = game.liveView();
    List<Endgame.RootMove> rootMoves =
        Endgame.rootMoves(rollout.positional().evaluator().moves(game.checks(), endgame));
    solver.endgame.setUp(game.checks(), endgame);
    boolean proven = solver.endgame.solve(rootMoves, positions);
    int spread = game.lead(0) + (game.seat() == 0 ? 1 : -1) * rootMoves.get(0).value;
    if (proven) {
      return new Result(Prospect.ended(spread), isForced);
    }
    return deadline.isUp() ? null : new Result(rough(spread), false);
  }

  private static Prospect rough(int spread) {
    return new Prospect(spread, 1 / (1 + StrictMath.exp(-1.7 * spread / ROUGHNESS)));
  }

  private Assessment assess(Contender contender) {
    double meanWays = deals.stream().mapToInt(Deal::ways).average().orElseThrow();
    double weight = PRIOR_DEALS * meanWays * (deals.size() - dealt) / deals.size();
    Prospect sum = Prospect.NOTHING.plus(root.prior(contender.move), weight);
    boolean exact = true;
    for (int deal = 0; deal < deals.size(); deal++) {
      Result result = contender.byDeal.get(deal);
      exact &= result != null && result.proven;
      if (result != null) {
        sum = sum.plus(result.prospect, deals.get(deal).ways());
        weight += deals.get(deal).ways();
      }
    }
    return Assessment.of(
        position,
        contender.move,
        new Prospect(sum.spread() / weight, sum.win() / weight),
        Assessment.Method.PREENDGAME,
        exact);
  }
}
