package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Answers {@link Analyst}'s questions about a position whose bag is empty. */
final class EndgameAnalysis {
  private static final int TABLE_BITS = 21;

  /** A review runs a search on every core, and each has its own transposition table. */
  private static final int COMPARISON_TABLE_BITS = 18;

  /** No thread fills a table faster than this, and a larger one would only take time to clear. */
  private static final long ENTRIES_A_MILLISECOND = 500;

  /** A proven move that keeps the result, and gives up fewer points, is as good as the best. */
  private static final int TRIFLE = 3;

  /** If more moves than these are as good as the best, the position has no answer to speak of. */
  private static final int MOST_AS_GOOD = 12;

  private final Position position;
  private final SearchRoot root;
  private final Deadline deadline;

  EndgameAnalysis(SearchRoot root) {
    this.root = root;
    this.position = root.position;
    this.deadline = root.deadline;
  }

  List<Assessment> rank(List<Candidate> moves, int wanted) {
    Endgame endgame = solver(TABLE_BITS);
    List<Endgame.RootMove> rootMoves = Endgame.rootMoves(moves);
    boolean solved = endgame.solve(rootMoves, deadline.positions());
    Endgame.RootMove best = rootMoves.get(0);
    List<Assessment> ranked =
        new ArrayList<>(List.of(assess(best.move, best.value, solved, endgame.line(best))));
    // The runners-up share a little more search. Until one is proven, its bound is the best guess.
    int others = Math.min(wanted, rootMoves.size()) - 1;
    long each = 5_000 + endgame.positions() / (4L * Math.max(1, others));
    for (Endgame.RootMove bounded : rootMoves.subList(1, others + 1)) {
      Endgame.RootMove valued =
          deadline.isUp()
              ? new Endgame.RootMove(bounded.move, 0)
              : endgame.value(bounded.move, each);
      boolean exact = valued.proven && valued.value <= best.value;
      int bound = Math.min(best.value, bounded.value);
      int guess = valued.depth > 2 ? Math.min(bound, valued.value) : bound;
      List<Move> line = exact ? endgame.line(valued) : List.of();
      ranked.add(assess(bounded.move, exact ? valued.value : guess, exact, line));
    }
    ranked.subList(1, ranked.size()).sort(Assessment.BEST_FIRST);
    return ranked;
  }

  /** Both moves get their lines if the rival is ahead. */
  Comparison compare(List<Candidate> rivals, Move played) {
    Endgame endgame = solver(COMPARISON_TABLE_BITS);
    Endgame.Pair pair = endgame.compare(Endgame.rootMoves(rivals), played, deadline.positions());
    boolean isBehind = pair.own().value < pair.rival().value;
    List<Assessment> both = new ArrayList<>();
    for (Endgame.RootMove each : List.of(pair.own(), pair.rival())) {
      both.add(
          assess(each.move, each.value, pair.proven(), isBehind ? endgame.line(each) : List.of()));
    }
    return Comparison.searched(both.get(0), both.get(1));
  }

  /** Proves the best move, every move that is as good, and then the best of the others. */
  List<Comparison> compareAll(List<Candidate> moves) {
    Endgame endgame = solver(COMPARISON_TABLE_BITS);
    List<Endgame.RootMove> left = Endgame.rootMoves(moves);
    List<Comparison> found = new ArrayList<>();
    while (!left.isEmpty() && (found.isEmpty() || !found.get(found.size() - 1).isClear())) {
      if (found.size() > MOST_AS_GOOD || !endgame.solve(left, deadline.positions())) {
        return List.of();
      }
      Endgame.RootMove next = left.remove(0);
      Assessment own = assess(next.move, next.value, true, endgame.line(next));
      Assessment best = found.isEmpty() ? own : found.get(0).played();
      boolean isWorse = own.win() < best.win() || best.value() - own.value() >= TRIFLE;
      found.add(new Comparison(own, best, isWorse, Replies.NONE));
      // The others have only bounds, which were measured against the move that has gone.
      left.replaceAll(each -> new Endgame.RootMove(each.move, each.value));
    }
    return found;
  }

  private Endgame solver(int mostBits) {
    SearchBudget budget = deadline.budget();
    int tableBits = Math.min(mostBits, 10 + position.rack().size() + position.unseen().size());
    Duration time = budget.time();
    if (time != null) {
      long entries = (1 + time.toMillis()) * budget.threads() * ENTRIES_A_MILLISECOND;
      tableBits = Math.min(tableBits, Long.SIZE - Long.numberOfLeadingZeros(entries));
    }
    // Threads race, so a search that must repeat exactly has just one.
    var endgame =
        new Endgame(
            root.checks, tableBits, budget.iterations() != null ? 1 : budget.threads(), deadline);
    endgame.setUp(root.checks, position);
    return endgame;
  }

  private Assessment assess(Move move, int value, boolean exact, List<Move> line) {
    double win = Assessment.outcome(position.spread() + value);
    return new Assessment(move, value, win, Assessment.Method.ENDGAME, exact, line);
  }
}
