package dev.rackql.internal.engine.search;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.inference.Inference;
import dev.rackql.internal.engine.inference.Suspicion;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the best moves, by the method that suits the stage of the game. Any thread may use it. */
public record Analyst(Knowledge knowledge) {
  private static final int TABLE_BITS = 21;

  /** A review runs a search on every core, and each has its own transposition table. */
  private static final int COMPARISON_TABLE_BITS = 18;

  /** No thread fills a table faster than this, and a larger one would only take time to clear. */
  private static final long ENTRIES_A_MILLISECOND = 500;

  public Dawg lexicon() {
    return knowledge.lexicon();
  }

  public Leaves leaves() {
    return knowledge.leaves();
  }

  /** Every play with its equity, in no order. */
  public List<Candidate> plays(Position position) {
    checkRack(position);
    var checks = new CrossChecks(position.board(), lexicon());
    return new Evaluator(checks, leaves()).plays(checks, position);
  }

  private static void checkRack(Position position) {
    if (position.rack().isEmpty()) {
      throw BadInputException.of(
          "The position has no rack for the player to move.[ Give one with {rack}.]");
    }
  }

  /** The best moves, best first. With {@code wanted} at 1 it stops as soon as the best is clear. */
  public List<Assessment> analyze(
      Position position, int wanted, SearchBudget budget, Progress progress) {
    checkRack(position);
    if (position.isOver()) {
      throw new BadInputException("The game is over: the opponent has no tiles left.");
    }
    if (!position.isRackWhole()) {
      throw BadInputException.of(
          "The rack has %s tiles, and the player holds %s. Analysis needs the whole rack.[ Give it"
              + " with {rack}.]",
          position.rack().size(), position.rackSize());
    }
    var root = root(position, budget, progress);
    try {
      return rank(root, wanted).stream().limit(wanted).toList();
    } finally {
      progress.finish();
    }
  }

  /** Builds the table of alphagrams before the time starts. Only an endgame does without it. */
  private SearchRoot root(Position position, SearchBudget budget, Progress progress) {
    if (position.bagSize() > 0) {
      lexicon().alphagrams();
    }
    return new SearchRoot(position, knowledge, new Deadline(budget, progress));
  }

  private static List<Assessment> rank(SearchRoot root, int wanted) {
    Position position = root.position;
    List<Candidate> moves = root.moves();
    if (!root.budget().searches()) {
      return judged(root, moves, wanted);
    }
    if (position.bagSize() == 0) {
      return endgame(root, moves, wanted);
    }
    List<Move> contenders = Contenders.of(root, moves, wanted);
    return position.bagSize() <= PreEndgame.LARGEST_BAG
        ? new PreEndgame(root).run(contenders, wanted == 1)
        : new Simulation(root).run(contenders, wanted == 1);
  }

  /** The chance that the opponent holds each unseen tile. It is empty if nothing was revealed. */
  public List<Suspicion> suspicions(Position position) {
    List<Rack> inferred =
        new Inference(position, new CrossChecks(position.board(), lexicon()), leaves())
            .leaves(Inference.PLENTY, 0, () -> false);
    List<Rack> kept = inferred.isEmpty() ? List.of(position.opponentTiles()) : inferred;
    List<Suspicion> all = Suspicion.of(position.unseen(), kept);
    return all.stream().anyMatch(Suspicion::isNews) ? all : List.of();
  }

  /** Ranks without search. The model's shortlist comes first, with moves that end the game. */
  private static List<Assessment> judged(SearchRoot root, List<Candidate> moves, int wanted) {
    Position position = root.position;
    Set<Move> shortlist =
        new LinkedHashSet<>(
            root.positional.shortlist(root.checks, position, Positional.breadth(position)));
    shortlist.addAll(Contenders.endings(position, moves));
    List<Assessment> others =
        Contenders.withoutPass(moves).stream()
            .filter(move -> !shortlist.contains(move))
            .limit(wanted)
            .map(root::judge)
            .toList();
    List<Assessment> all =
        new ArrayList<>(Assessment.ranked(shortlist.stream().map(root::judge).toList()));
    all.addAll(root.knowledge.model().isTrained() ? Assessment.ranked(others) : others);
    return Assessment.inOrder(all);
  }

  /** Compares a move, legal or not, with the best other one. The whole rack must be known. */
  public Comparison compare(Position position, Move played, SearchBudget budget) {
    var root = root(position, budget, Caller.SILENT);

    List<Candidate> moves = root.moves();
    if (!budget.searches()) {
      return Comparison.searched(root.judge(played), judged(root, moves, 1).get(0));
    }
    if (position.bagSize() == 0) {
      Endgame.Pair pair =
          solver(position, root.checks, root.deadline, COMPARISON_TABLE_BITS)
              .compare(Endgame.rootMoves(moves), played, root.deadline.positions());
      return Comparison.searched(
          assess(position, played, pair.value(), pair.proven(), List.of()),
          assess(position, pair.rival(), pair.rivalValue(), pair.proven(), List.of()));
    }
    List<Move> others =
        Contenders.of(root, moves, 1).stream().filter(move -> !move.equals(played)).toList();
    List<Move> rivals = others.isEmpty() ? List.of(played) : others;
    return position.bagSize() <= PreEndgame.LARGEST_BAG
        ? new PreEndgame(root).compare(rivals, played)
        : new Simulation(root).compare(rivals, played);
  }

  private static Endgame solver(
      Position position, CrossChecks checks, Deadline deadline, int mostBits) {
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
            checks, tableBits, budget.iterations() != null ? 1 : budget.threads(), deadline);
    endgame.setUp(checks, position.rack(), position.unseen(), position.scorelessTurns());
    return endgame;
  }

  private static List<Assessment> endgame(SearchRoot root, List<Candidate> moves, int wanted) {
    Position position = root.position;
    Deadline deadline = root.deadline;
    Endgame endgame = solver(position, root.checks, deadline, TABLE_BITS);
    List<Endgame.RootMove> rootMoves = Endgame.rootMoves(moves);
    boolean solved = endgame.solve(rootMoves, deadline.positions());
    Endgame.RootMove best = rootMoves.get(0);
    List<Assessment> ranked =
        new ArrayList<>(
            List.of(assess(position, best.move, best.value, solved, endgame.line(best))));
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
      ranked.add(assess(position, bounded.move, exact ? valued.value : guess, exact, line));
    }
    ranked.subList(1, ranked.size()).sort(Assessment.BEST_FIRST);
    return ranked;
  }

  private static Assessment assess(
      Position position, Move move, int value, boolean exact, List<Move> line) {
    double win = Assessment.outcome(position.spread() + value);
    return new Assessment(move, value, win, Assessment.Method.ENDGAME, exact, line);
  }
}
