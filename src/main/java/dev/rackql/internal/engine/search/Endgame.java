package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.search.AlphaBeta.Result;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;

/** Solves an endgame, by searching deeper and wider until it is proven or time is up. */
final class Endgame {
  /**
   * Going out in two moves takes three turns to see, and the answer to it a fourth. A search of
   * that depth with a few moves plays better than a shallow one with all of them. Each later search
   * tries eight times as many moves, and so soon tries them all.
   */
  private static final int FIRST_DEPTH = 4;

  private static final int FIRST_WIDTH = 4;
  private static final int WIDENINGS = 6;

  /** The search tries this many times as many first moves as later ones. */
  private static final int FIRST_MOVES = 8;

  private final Deadline deadline;
  private final Transpositions known;
  private final Workers<AlphaBeta> workers;

  /** A first move, and what the deepest search that finished made of it. */
  static final class RootMove {
    final Move move;
    int value;
    int depth;
    boolean proven;

    RootMove(Move move, int value) {
      this.move = move;
      this.value = value;
    }

    RootMove copy() {
      var copy = new RootMove(move, value);
      copy.depth = depth;
      copy.proven = proven;
      return copy;
    }
  }

  Endgame(CrossChecks like, int tableBits, int threads, Deadline deadline) {
    this.deadline = deadline;
    this.known = new Transpositions(tableBits);
    this.workers = new Workers<>(threads, () -> new AlphaBeta(like, known, deadline));
  }

  void setUp(CrossChecks checks, Position position) {
    known.clear();
    workers.all().forEach(search -> search.setUp(checks, position));
  }

  long positions() {
    return workers.all().stream().mapToLong(AlphaBeta::positions).sum();
  }

  /**
   * Searches the moves, and sorts them best first. Only the first has a value; for the others it is
   * an upper bound. Returns whether that value is proven, and no other move is better.
   */
  boolean solve(List<RootMove> moves, long positions) {
    workers.all().forEach(search -> search.allow(positions));
    for (int depth = 1; depth <= AlphaBeta.DEEPEST; depth = next(depth)) {
      boolean finished = deepen(moves, depth);
      deadline.show(
          "Searching",
          (int) (deadline.iterations() * Math.min(1, (double) positions() / positions)));
      if (!finished || isProven(moves)) {
        return finished;
      }
    }
    return false;
  }

  /** A move's value, and the best of its rivals'. */
  record Pair(RootMove own, RootMove rival, boolean proven) {}

  /** Values from different depths are biased differently, so both come from the same depth. */
  Pair compare(List<RootMove> rivals, Move move, long positions) {
    workers.all().forEach(search -> search.allow(positions));
    List<RootMove> alone = new ArrayList<>(List.of(new RootMove(move, move.score())));
    var pair = new Pair(alone.get(0).copy(), alone.get(0).copy(), false);
    for (int depth = 1; depth <= AlphaBeta.DEEPEST && !pair.proven(); depth = next(depth)) {
      if (!(isProven(rivals) || deepen(rivals, depth))
          || !(isProven(alone) || deepen(alone, depth))) {
        break;
      }
      pair =
          new Pair(alone.get(0).copy(), rivals.get(0).copy(), isProven(rivals) && isProven(alone));
    }
    return pair;
  }

  /** A move that the narrow searches have left out may have a bound above the leader's value. */
  private static boolean isProven(List<RootMove> moves) {
    return moves.stream().allMatch(move -> move.proven && move.value <= moves.get(0).value);
  }

  private static int next(int depth) {
    return Math.max(FIRST_DEPTH, depth + 1);
  }

  /** How many moves a search of that depth tries in a position. */
  private static int width(int depth) {
    return FIRST_WIDTH << (3 * Math.min(WIDENINGS, Math.max(0, depth - FIRST_DEPTH)));
  }

  private boolean deepen(List<RootMove> all, int depth) {
    workers.all().forEach(search -> search.narrowTo(width(depth)));
    List<RootMove> moves =
        depth == 1 ? all : all.subList(0, Math.min(all.size(), FIRST_MOVES * width(depth)));
    AlphaBeta main = workers.first();
    RootMove favourite = moves.get(0);
    var leader = new AtomicReference<>(favourite);
    Result first =
        main.first(favourite.move.play(), depth, -AlphaBeta.INFINITY, AlphaBeta.INFINITY);
    if (!record(main, favourite, depth, first)) {
      return false;
    }
    workers.run(
        moves.size() - 1,
        (search, job) -> {
          RootMove move = moves.get(job + 1);
          int floor = requireNonNull(leader.get()).value;
          if (search.isStopped() || (move.proven && move.value <= floor)) {
            return;
          }
          Result result = search.first(move.move.play(), depth, floor, floor + 1);
          if (result.value() > floor) {
            result = search.first(move.move.play(), depth, floor, AlphaBeta.INFINITY);
          }
          if (record(search, move, depth, result) && result.value() > floor) {
            leader.accumulateAndGet(move, (old, next) -> next.value > old.value ? next : old);
          }
        });
    moves.sort(
        Comparator.comparing((RootMove move) -> !move.equals(leader.get()))
            .thenComparingInt(move -> -move.value));
    return workers.all().stream().noneMatch(AlphaBeta::isStopped);
  }

  private static boolean record(AlphaBeta search, RootMove move, int depth, Result result) {
    if (!search.isStopped()) {
      move.value = result.value();
      move.depth = depth;
      move.proven = result.proven();
    }
    return !search.isStopped();
  }

  /** Searches one move by itself, so that it gets a value and not just a bound. */
  RootMove value(Move move, long positions) {
    var alone = new RootMove(move, move.score());
    solve(new ArrayList<>(List.of(alone)), positions);
    return alone;
  }

  List<Move> line(RootMove move) {
    workers.first().allow(Math.max(positions(), 10_000));
    workers.first().narrowTo(width(move.proven ? AlphaBeta.DEEPEST : move.depth));
    return workers.first().line(move.move.play(), move.proven ? AlphaBeta.DEEPEST : move.depth);
  }

  static List<RootMove> rootMoves(List<Candidate> moves) {
    return moves.stream()
        .map(candidate -> new RootMove(candidate.move(), candidate.equity() / Leaves.POINT))
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
