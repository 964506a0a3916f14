package dev.rackql.internal.games.review;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.review.Judgement.Method;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The quick review: by equity, or in an endgame by search. {@link Judge} makes the full one. */
record Review(Analyst analyst, SearchBudget endgames) {
  /** Nothing for an event that is no turn, or whose rack the record does not give. */
  Optional<Judgement> judge(Replay.Step step) {
    Position position = step.before();
    Move played = step.move();
    if (!step.event().kind().isTurn() || !step.hasItsRack()) {
      return Optional.empty();
    }
    var checks = new CrossChecks(position.board(), analyst.lexicon());
    var evaluator = new Evaluator(checks, analyst.leaves());
    List<Candidate> moves = evaluator.moves(checks, position);
    Candidate top = moves.get(0);
    List<Move> missed =
        played != null && played.isBingo()
            ? List.of()
            : moves.stream().map(Candidate::move).filter(Move::isBingo).toList();
    if (played == null || !phonies(step).isEmpty()) {
      return Optional.of(
          new Judgement(position, played, top.move(), null, Method.NOT_JUDGED, missed));
    }
    BigDecimal loss = Leaves.points(Math.max(0, top.equity() - evaluator.equity(position, played)));
    return solve(position, played, missed)
        .or(
            () ->
                Optional.of(
                    new Judgement(position, played, top.move(), loss, Method.EQUITY, missed)));
  }

  /** Nothing while the bag has tiles, or if the search runs out of time. */
  private Optional<Judgement> solve(Position position, Move played, List<Move> missed) {
    if (position.bagSize() > 0) {
      return Optional.empty();
    }
    Assessment solved = analyst.analyze(position, 1, endgames, Caller.SILENT).get(0);
    OptionalInt value =
        solved.exact() ? analyst.endgameValue(position, played, endgames) : OptionalInt.empty();
    if (value.isEmpty()) {
      return Optional.empty();
    }
    int loss = (int) solved.value() - value.getAsInt();
    Move best = loss == 0 ? played : solved.move();
    return Optional.of(
        new Judgement(
            position, played, best, Leaves.points(loss * Leaves.POINT), Method.ENDGAME, missed));
  }

  /** The words of a play that the lexicon lacks. */
  List<String> phonies(Replay.Step step) {
    Move move = step.move();
    return move != null && move.isPlay()
        ? Rules.phonies(step.before().board(), move.play(), analyst.lexicon())
        : List.of();
  }
}
