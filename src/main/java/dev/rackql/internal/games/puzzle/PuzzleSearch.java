package dev.rackql.internal.games.puzzle;

import dev.rackql.internal.StopSignal;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Hashes;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Comparison;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Finds and confirms the answers to positions. Any thread may use it. */
public record PuzzleSearch(Analyst analyst, StopSignal stop) {
  static final int FIRST_ITERATIONS = 100;

  /** The search that confirms an answer is at least so long. */
  public static final int CONFIRMING_ITERATIONS = 400;

  /**
   * A move that gives up fewer points than this, and less of the chance of winning, is never wrong.
   */
  static final BigDecimal LEAST_LOSS = BigDecimal.valueOf(3);

  static final BigDecimal LEAST_WIN_LOSS = new BigDecimal("0.01");

  /** A search picks its candidates from so many of the best moves by equity. */
  private static final int CANDIDATES = 40;

  /**
   * Searches a position once. The result has no answer if no move is clearly worse than the best.
   *
   * @param round tells the searches of one position apart, so that each has other draws
   */
  Puzzle search(Puzzle puzzle, List<Move> also, int iterations, int round) {
    long seed = Hashes.mix(puzzle.question().hashCode()) + round;
    var budget = new SearchBudget(null, iterations, null, 1, seed, stop::isStopped);
    List<Puzzle.Judged> moves =
        analyst.compareAll(puzzle.position(), also, budget).stream()
            .map(each -> new Puzzle.Judged(each.played().move(), loss(each), isRight(each)))
            .sorted(Comparator.comparing(each -> !each.isRight()))
            .toList();
    boolean isPuzzle = !stop.isStopped() && !moves.stream().allMatch(Puzzle.Judged::isRight);
    return puzzle.with(isPuzzle ? moves : List.of());
  }

  private static boolean isRight(Comparison found) {
    return !found.isClear()
        || (loss(found).compareTo(LEAST_LOSS) < 0
            && found.rival().win() - found.played().win() < LEAST_WIN_LOSS.doubleValue());
  }

  static BigDecimal loss(Comparison found) {
    return AnalyzeRequest.rounded(Math.max(0, found.rival().value() - found.played().value()), 2);
  }

  private static boolean accepts(Puzzle puzzle, Move move) {
    return puzzle.find(move).filter(Puzzle.Judged::isRight).isPresent();
  }

  /** It is empty unless a longer search than the review's agrees with it about both moves. */
  Optional<Puzzle> ofMistake(Puzzle blank, Move played, Move best, int reviewIterations) {
    Position position = blank.position();
    if (!isLegal(position, best)) {
      return Optional.empty();
    }
    boolean mayBeTried = isLegal(position, played);
    int iterations =
        (int) Math.min(Integer.MAX_VALUE, Math.max(CONFIRMING_ITERATIONS, 2L * reviewIterations));
    Puzzle found = search(blank, mayBeTried ? List.of(best, played) : List.of(best), iterations, 2);
    return accepts(found, best) && !accepts(found, played)
        ? Optional.of(found.favouring(played))
        : Optional.empty();
  }

  /**
   * Finds the answer again after a change of words. The old one stays for as long as it is right.
   */
  Puzzle again(Puzzle old) {
    List<Move> stillLegal =
        old.moves().stream()
            .map(Puzzle.Judged::move)
            .filter(move -> isLegal(old.position(), move))
            .toList();
    Puzzle found = search(old, stillLegal, CONFIRMING_ITERATIONS, 3);
    if (!found.hasAnswer()) {
      return found;
    }
    Move foil = old.wrongMoves().map(Puzzle.Judged::move).findFirst().orElse(found.best());
    found = accepts(found, foil) ? found : found.favouring(foil);
    if (old.hasAnswer() && accepts(found, old.best())) {
      return found.favouring(old.best());
    }
    Puzzle brief = search(old, List.of(), FIRST_ITERATIONS, 4);
    return brief.hasAnswer() && accepts(found, brief.best()) ? found : old.with(List.of());
  }

  private boolean isLegal(Position position, Move move) {
    return !move.isPlay()
        || Rules.phonies(position.board(), move.play(), analyst.lexicon()).isEmpty();
  }

  /**
   * Digests what an answer depends on: the leading moves, and the hooks that the best one leaves.
   * Near the end of a game any word may decide it, so the digest is of the whole lexicon.
   */
  String playsDigest(Puzzle puzzle, String lexiconHash) {
    Position position = puzzle.position();
    if (position.bagSize() < TileSet.RACK_SIZE || !puzzle.hasAnswer()) {
      return Puzzle.digest(lexiconHash);
    }
    var checks = new CrossChecks(position.board(), analyst.lexicon());
    Stream<Move> leading =
        new Evaluator(checks, analyst.leaves())
            .moves(checks, position).stream().limit(CANDIDATES).map(Candidate::move);
    Stream<Move> judged =
        puzzle.moves().stream().map(Puzzle.Judged::move).filter(move -> isLegal(position, move));
    var text = new StringJoiner(" ");
    Stream.concat(leading, judged)
        .forEach(move -> text.add(MoveText.spelt(position.board(), move)));
    checks.place(puzzle.best().play());
    for (int index = 1; index < position.board().layout().indexes() - 1; index++) {
      text.add(checks.board().hasTile(index) ? "" : Long.toString(checks.allowed(index)));
    }
    return Puzzle.digest(text.toString());
  }
}
