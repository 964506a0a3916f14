package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * With a few tiles in the bag: goes through the ways that they may lie. A first round plays each
 * out. Each later one searches the endgames four times as far as the last, for the best candidates.
 *
 * <p>After a play that leaves tiles in the bag, the opponent must choose without seeing them. That
 * is played, not searched, and so such a play is never proven.
 */
final class PreEndgame {
  static final int LARGEST_BAG = 4;

  private static final long FIRST_POSITIONS = 120;
  private static final int GROWTH = 4;
  private static final int FEWEST_KEPT = 3;
  private static final int DEALS_AT_ONCE = 8;
  private static final int TABLE_BITS = 16;

  /** Until a first round is whole, the model counts as so many of its deals. */
  private static final double PRIOR_DEALS = 12;

  /** A game that is only played out may well have ended so many points otherwise. */
  private static final double ROUGHNESS = 8;

  private final Inquiry inquiry;
  private final Position position;
  private final Deadline clock;
  private final List<Deal> deals;
  private final Workers<Solver> solvers;

  /** How many of the deals the first round has got through. */
  private int dealt;

  private record Solver(Rollout table, Endgame endgame) {}

  /** What comes of one candidate and one deal. */
  private record Result(Prospect prospect, boolean proven) {}

  private record Runner(Move move, Map<Integer, Result> byDeal) {}

  PreEndgame(Inquiry inquiry) {
    this.inquiry = inquiry;
    this.position = inquiry.position;
    this.clock = inquiry.clock;
    this.deals = Deal.all(position.unseen().minus(position.opponentRack()), position.bagSize());
    Collections.shuffle(deals, new Random(inquiry.budget().seed()));
    this.solvers =
        new Workers<>(
            inquiry.budget().threads(),
            () ->
                new Solver(
                    new Rollout(inquiry, Rollout.REPLY),
                    new Endgame(inquiry.checks, TABLE_BITS, 1, clock.silent())));
  }

  List<Assessment> run(List<Move> moves, boolean hurry) {
    List<Runner> runners =
        new ArrayList<>(moves.stream().map(move -> new Runner(move, new HashMap<>())).toList());
    double begun = clock.spent();
    playOut(runners, hurry);
    for (long positions = FIRST_POSITIONS;
        dealt == deals.size() && !clock.isUp();
        positions *= GROWTH) {
      // All go on while this round and the next can be afforded.
      double needed = (GROWTH + GROWTH * GROWTH) * (clock.spent() - begun);
      if (hurry
          && (clock.spent() + needed > 1
              || GROWTH * positions * unproven(runners) > clock.positions())) {
        keepBest(runners, runners.size() / 2);
      }
      if (unproven(runners) == 0 || positions * unproven(runners) > clock.positions()) {
        break;
      }
      begun = clock.spent();
      round(runners, 0, deals.size(), positions);
    }
    return Assessment.ranked(runners.stream().map(this::assess).toList());
  }

  private static long unproven(List<Runner> runners) {
    return runners.stream()
        .flatMap(runner -> runner.byDeal.values().stream())
        .filter(result -> !result.proven)
        .count();
  }

  /** The first round. If time is short for it, the candidates that lag make way as it goes. */
  private void playOut(List<Runner> runners, boolean hurry) {
    int wanted = Math.min(deals.size(), Math.max(DEALS_AT_ONCE, clock.iterations()));
    while (dealt < wanted && !clock.isUp()) {
      double before = clock.spent();
      dealt += round(runners, dealt, Math.min(wanted, dealt + DEALS_AT_ONCE), 0);
      double needed = (clock.spent() - before) * (wanted - dealt) / DEALS_AT_ONCE;
      if (hurry && clock.spent() + needed > 1) {
        keepBest(runners, runners.size() * 2 / 3);
      }
    }
  }

  private void keepBest(List<Runner> runners, int count) {
    runners.sort(Comparator.comparingDouble(runner -> -assess(runner).utility()));
    runners.subList(Math.min(runners.size(), Math.max(FEWEST_KEPT, count)), runners.size()).clear();
  }

  Comparison compare(List<Move> rivals, Move played) {
    List<Assessment> ranked =
        run(Stream.concat(Stream.of(played), rivals.stream()).distinct().toList(), false);
    Assessment own =
        ranked.stream().filter(each -> each.move().equals(played)).findFirst().orElseThrow();
    return Comparison.searched(
        own, ranked.stream().filter(each -> !each.equals(own)).findFirst().orElse(own));
  }

  /** A deal counts only if time allowed it for every candidate. Tells how many did. */
  private int round(List<Runner> runners, int from, int to, long positions) {
    @Nullable Result[] found = new Result[(to - from) * runners.size()];
    solvers.run(
        found.length,
        (solver, job) -> {
          Runner runner = runners.get(job % runners.size());
          int deal = from + job / runners.size();
          Result known = runner.byDeal.get(deal);
          found[job] =
              known != null && known.proven
                  ? known
                  : clock.isUp() ? null : play(solver, runner.move, deal, positions);
          clock.show("Solving each draw", (int) ((long) clock.iterations() * deal / deals.size()));
        });
    int whole = 0;
    while (whole < found.length && found[whole] != null) {
      whole++;
    }
    for (int job = 0; job < whole - whole % runners.size(); job++) {
      runners
          .get(job % runners.size())
          .byDeal
          .put(from + job / runners.size(), requireNonNull(found[job]));
    }
    return whole / runners.size();
  }

  /** Null if the clock cut the search short: it may know less than the round before did. */
  private @Nullable Result play(Solver solver, Move move, int deal, long positions) {
    Rack theirs = position.unseen().minus(deals.get(deal).bag());
    Rollout table = solver.table;
    Game game =
        table.begin(
            position.withOpponentRack(theirs), move, Workers.random(inquiry.budget().seed(), deal));
    if (game.isOver()) {
      return new Result(Prospect.ended(game.lead(0)), !move.isExchange());
    }
    boolean isForced = game.bagSize() == 0;
    while (!game.isOver() && (game.bagSize() > 0 || positions == 0)) {
      table.reply(game);
    }
    if (game.isOver()) {
      return new Result(rough(game.lead(0)), false);
    }
    Position endgame = game.glance();
    List<Endgame.Try> tries =
        Endgame.tries(table.positional().evaluator().moves(game.checks(), endgame));
    solver.endgame.setUp(game.checks(), endgame.rack(), endgame.unseen(), endgame.scorelessTurns());
    boolean proven = solver.endgame.solve(tries, positions);
    int spread = game.lead(0) + (game.seat() == 0 ? 1 : -1) * tries.get(0).value;
    if (proven) {
      return new Result(Prospect.ended(spread), isForced);
    }
    return clock.isUp() ? null : new Result(rough(spread), false);
  }

  private static Prospect rough(int spread) {
    return new Prospect(spread, 1 / (1 + StrictMath.exp(-1.7 * spread / ROUGHNESS)));
  }

  private Assessment assess(Runner runner) {
    double meanWays = deals.stream().mapToInt(Deal::ways).average().orElseThrow();
    double weight = PRIOR_DEALS * meanWays * (deals.size() - dealt) / deals.size();
    Prospect sum = Prospect.NOTHING.plus(inquiry.prior(runner.move), weight);
    boolean exact = true;
    for (int deal = 0; deal < deals.size(); deal++) {
      Result result = runner.byDeal.get(deal);
      exact &= result != null && result.proven;
      if (result != null) {
        sum = sum.plus(result.prospect, deals.get(deal).ways());
        weight += deals.get(deal).ways();
      }
    }
    return Assessment.of(
        position,
        runner.move,
        new Prospect(sum.spread() / weight, sum.win() / weight),
        Assessment.Method.PREENDGAME,
        exact);
  }
}
