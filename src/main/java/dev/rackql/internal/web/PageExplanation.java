package dev.rackql.internal.web;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explanation;
import java.util.List;

/** Why a move is worse than the best one. {@code games/explanation.js} has the same type. */
record PageExplanation(Cause cause, Side worse, Side best, String why, List<String> details) {
  record Side(String move, int score, String leave) {}

  /** A play that is challenged off, or would be, scores nothing. */
  static PageExplanation of(
      Explanation why, Board board, Move worse, boolean isWithdrawn, Move best) {
    return new PageExplanation(
        why.cause(),
        new Side(MoveText.of(board, worse), isWithdrawn ? 0 : worse.score(), why.played().leave()),
        new Side(MoveText.of(board, best), best.score(), why.best().leave()),
        why.why(),
        why.details());
  }
}
