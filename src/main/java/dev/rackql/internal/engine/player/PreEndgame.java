package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * With one tile in the bag: for each candidate, solves the endgame after each tile that it may
 * draw.
 */
final class PreEndgame {
  private static final long FIRST_POSITIONS = 100;
  private static final int FEWEST_KEPT = 3;

  private final Position position;
  private final CrossChecks start;
  private final Clock clock;
  private final Workers<Solver> workers;

  private record Solver(Endgame endgame, Evaluator evaluator) {}

  /** One candidate and one draw. */
  private static final class Case {
    final Move move;
    final Rack drawn;
    final int ways;
    int value;
    boolean proven;

    Case(Move move, Rack drawn, int ways) {
      this.move = move;
      this.drawn = drawn;
      this.ways = ways;
    }
  }

  PreEndgame(Position position, CrossChecks start, Leaves leaves, Effort effort, Clock clock) {
    this.position = position;
    this.start = start;
    this.clock = clock;
    this.workers =
        new Workers<>(
            effort.threads(),
            () ->
                new Solver(
                    new Endgame(start, 16, 1, clock.silent()), new Evaluator(start, leaves)));
  }

  /** Each round searches four times as far as the last, the best candidates first. */
  List<Assessment> run(List<Move> plays, boolean hurry) {
    Rack possible = position.unseen().minus(position.opponentRack());
    List<List<Case>> candidates =
        plays.stream()
            .map(
                play ->
                    IntStream.rangeClosed(0, possible.tileSet().blank())
                        .filter(tile -> possible.count(tile) > 0)
                        .mapToObj(
                            tile ->
                                new Case(
                                    play,
                                    Rack.of(possible.tileSet(), (byte) tile),
                                    possible.count(tile)))
                        .toList())
            .collect(Collectors.toCollection(ArrayList::new));
    int kept = candidates.size();
    for (long positions = FIRST_POSITIONS; ; positions *= 4) {
      long allowed = positions;
      List<Case> open =
          candidates.stream()
              .limit(kept)
              .flatMap(List::stream)
              .filter(each -> !each.proven)
              .toList();
      workers.run(
          open.size(),
          (solver, job) -> {
            if (allowed == FIRST_POSITIONS || !clock.isUp()) {
              solve(solver, open.get(job), allowed);
            }
            clock.show(
                "Solving each draw",
                (int)
                    (clock.iterations()
                        * Math.min(1, (double) allowed * open.size() / clock.positions())));
          });
      candidates.subList(0, kept).sort(Comparator.comparing(this::assess, Assessment.BEST_FIRST));
      if (open.isEmpty() || clock.isUp() || 4 * positions * open.size() > clock.positions()) {
        return candidates.stream().map(this::assess).toList();
      }
      kept = hurry ? Math.min(kept, Math.max(FEWEST_KEPT, kept / 2)) : kept;
    }
  }

  Comparison compare(List<Move> rivals, Move played) {
    List<Assessment> ranked =
        run(Stream.concat(Stream.of(played), rivals.stream()).distinct().toList(), false);
    Assessment own =
        ranked.stream().filter(each -> each.move().equals(played)).findFirst().orElseThrow();
    return Comparison.searched(
        own, ranked.stream().filter(each -> !each.equals(own)).findFirst().orElse(own));
  }

  private void solve(Solver solver, Case each, long positions) {
    var checks = new CrossChecks(start);
    checks.place(each.move.play());
    Rack waiting = position.rack().minus(each.move.tiles()).plus(each.drawn);
    Rack replying = position.unseen().minus(each.drawn);
    List<Endgame.Try> replies =
        Endgame.tries(
            solver
                .evaluator()
                .moves(checks, new Position(checks.board(), replying, waiting, 0, 0, 0)));
    solver.endgame().setUp(checks, replying, waiting, 0);
    boolean proven = solver.endgame().solve(replies, positions);
    // A search that the clock cut short may know less than the round before did.
    if (proven || positions == FIRST_POSITIONS || !clock.isUp()) {
      each.proven = proven;
      each.value = each.move.score() - replies.get(0).value;
    }
  }

  private Assessment assess(List<Case> draws) {
    double ways = draws.stream().mapToInt(each -> each.ways).sum();
    double value = draws.stream().mapToDouble(each -> each.ways * each.value).sum() / ways;
    double win =
        draws.stream()
                .mapToDouble(each -> each.ways * Assessment.outcome(position.spread() + each.value))
                .sum()
            / ways;
    return new Assessment(
        draws.get(0).move,
        value,
        win,
        Assessment.Method.PREENDGAME,
        draws.stream().allMatch(each -> each.proven),
        List.of());
  }
}
