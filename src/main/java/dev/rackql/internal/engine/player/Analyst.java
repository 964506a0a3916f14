package dev.rackql.internal.engine.player;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.movegen.CrossChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Finds the best moves, by the method that suits the stage of the game. Any thread may use it. */
public record Analyst(Dawg lexicon, Leaves leaves) {
  /** How many of the moves with the best equity get a closer look. */
  private static final int CANDIDATES = 12;

  private static final int TABLE_BITS = 21;

  /** A review has a search on every core at once, each with a table of its own. */
  private static final int COMPARISON_TABLE_BITS = 18;

  /** Every play with its equity, in no order. */
  public List<Candidate> plays(Position position) {
    checkRack(position);
    var checks = new CrossChecks(position.board(), lexicon);
    return new Evaluator(checks, leaves).plays(checks, position);
  }

  private static void checkRack(Position position) {
    if (position.rack().isEmpty()) {
      throw BadInputException.of(
          "The position has no rack for the player to move.[ Give one with {rack}.]");
    }
  }

  /** The best moves, best first. With {@code wanted} at 1 it stops as soon as the best is clear. */
  public List<Assessment> analyze(Position position, int wanted, Effort effort, Progress progress) {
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
    var clock = new Clock(effort, progress);
    var checks = new CrossChecks(position.board(), lexicon);
    List<Candidate> moves = new Evaluator(checks, leaves).moves(checks, position);
    List<Move> candidates = candidates(moves, Math.max(CANDIDATES, wanted));
    try {
      if (position.bagSize() == 0) {
        return endgame(position, checks, moves, wanted, effort, clock);
      }
      List<Assessment> ranked =
          hasOneDraw(position, candidates)
              ? new PreEndgame(position, checks, leaves, effort, clock).run(candidates, wanted == 1)
              : new Simulation(position, checks, leaves, effort, clock)
                  .run(candidates, wanted == 1);
      return ranked.stream().limit(wanted).toList();
    } finally {
      progress.finish();
    }
  }

  /** A pass is a candidate only if nothing else is. */
  private static List<Move> candidates(List<Candidate> moves, int most) {
    return moves.stream()
        .limit(Math.min(Math.max(1, moves.size() - 1), most))
        .map(Candidate::move)
        .toList();
  }

  private static boolean hasOneDraw(Position position, List<Move> candidates) {
    return position.bagSize() == 1 && candidates.stream().allMatch(Move::isPlay);
  }

  /**
   * Analyses a position that has its whole rack, with one more move beside the candidates. That
   * need not be legal.
   */
  public Comparison compare(Position position, Move played, Effort effort) {
    var clock = new Clock(effort, Progress.SILENT);
    var checks = new CrossChecks(position.board(), lexicon);
    List<Candidate> moves = new Evaluator(checks, leaves).moves(checks, position);
    if (position.bagSize() == 0) {
      Endgame.Pair pair =
          solver(position, checks, effort, clock, COMPARISON_TABLE_BITS)
              .compare(Endgame.tries(moves), played, clock.positions());
      return Comparison.searched(
          assess(position, played, pair.value(), pair.proven(), List.of()),
          assess(position, pair.rival(), pair.rivalValue(), pair.proven(), List.of()));
    }
    List<Move> others =
        candidates(moves, CANDIDATES).stream().filter(move -> !move.equals(played)).toList();
    List<Move> rivals = others.isEmpty() ? List.of(played) : others;
    return played.isPlay() && hasOneDraw(position, rivals)
        ? new PreEndgame(position, checks, leaves, effort, clock).compare(rivals, played)
        : new Simulation(position, checks, leaves, effort, clock).compare(rivals, played);
  }

  /** What one move is worth in an endgame, if that can be proven in time. */
  public OptionalInt endgameValue(Position position, Move move, Effort effort) {
    var clock = new Clock(effort, Progress.SILENT);
    Endgame.Try value =
        solver(position, new CrossChecks(position.board(), lexicon), effort, clock, TABLE_BITS)
            .value(move, clock.positions());
    return value.proven ? OptionalInt.of(value.value) : OptionalInt.empty();
  }

  private static Endgame solver(
      Position position, CrossChecks checks, Effort effort, Clock clock, int mostBits) {
    // Threads race, so a search that must repeat exactly has just one.
    int tableBits = Math.min(mostBits, 10 + position.rack().size() + position.unseen().size());
    var endgame =
        new Endgame(checks, tableBits, effort.iterations() != null ? 1 : effort.threads(), clock);
    endgame.setUp(checks, position.rack(), position.unseen(), position.scorelessTurns());
    return endgame;
  }

  private static List<Assessment> endgame(
      Position position,
      CrossChecks checks,
      List<Candidate> moves,
      int wanted,
      Effort effort,
      Clock clock) {
    Endgame endgame = solver(position, checks, effort, clock, TABLE_BITS);
    List<Endgame.Try> tries = Endgame.tries(moves);
    boolean solved = endgame.solve(tries, clock.positions());
    Endgame.Try best = tries.get(0);
    List<Assessment> ranked =
        new ArrayList<>(
            List.of(assess(position, best.move, best.value, solved, endgame.line(best))));
    // The runners-up share a little more search. Until one is proven, its bound is the best guess.
    int others = Math.min(wanted, tries.size()) - 1;
    long each = 5_000 + endgame.positions() / (4L * Math.max(1, others));
    tries.subList(1, others + 1).stream()
        .map(
            bounded -> {
              Endgame.Try valued =
                  clock.isUp()
                      ? new Endgame.Try(bounded.move, 0)
                      : endgame.value(bounded.move, each);
              boolean exact = valued.proven && valued.value <= best.value;
              int guess =
                  Math.min(
                      Math.min(best.value, bounded.value),
                      valued.depth > 2 ? valued.value : best.value);
              return assess(
                  position,
                  bounded.move,
                  exact ? valued.value : guess,
                  exact,
                  exact ? endgame.line(valued) : List.of());
            })
        .sorted(Assessment.BEST_FIRST)
        .forEach(ranked::add);
    return ranked;
  }

  private static Assessment assess(
      Position position, Move move, int value, boolean exact, List<Move> line) {
    return new Assessment(
        move,
        value,
        Assessment.outcome(position.spread() + value),
        Assessment.Method.ENDGAME,
        exact,
        line);
  }
}
