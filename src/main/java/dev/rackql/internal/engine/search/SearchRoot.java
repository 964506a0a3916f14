package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.search.Assessment.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The position under analysis, with what every method needs. For the thread that made it. */
public final class SearchRoot {
  private static final int STEP = 10;

  final Position position;
  final Knowledge knowledge;
  final Deadline deadline;
  final CrossChecks checks;
  final Positional positional;
  private final Map<Move, Prospect> priors = new HashMap<>();

  public SearchRoot(Position given, Knowledge knowledge, Deadline deadline) {
    this.position = given.withOpponentRack(given.opponentTiles());
    this.knowledge = knowledge;
    this.deadline = deadline;
    this.checks = new CrossChecks(position.board(), knowledge.lexicon());
    this.positional = new Positional(checks, knowledge);
  }

  SearchBudget budget() {
    return deadline.budget();
  }

  /** Every play and exchange, best by equity first, and last the pass. */
  public List<Candidate> moves() {
    return positional.evaluator().moves(checks, position);
  }

  Assessment judge(Move move) {
    Method method = knowledge.model().isTrained() ? Method.POSITIONAL : Method.STATIC;
    return Assessment.of(position, move, prior(move), method, false);
  }

  /** What the model makes of a move, before any search. */
  public Prospect prior(Move move) {
    return priors.computeIfAbsent(move, key -> positional.prospect(checks, position, key));
  }

  /** About what a point is worth in utility after the move. It is less in a decided game. */
  double pointAfter(Move move) {
    return (utility(move, STEP) - utility(move, -STEP)) / (2 * STEP);
  }

  private double utility(Move move, int bonus) {
    Move better = new Move(move.play(), move.tiles(), move.score() + bonus);
    return positional.prospect(checks, position, better).utility();
  }
}
