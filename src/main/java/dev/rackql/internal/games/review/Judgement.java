package dev.rackql.internal.games.review;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a review makes of one turn.
 *
 * @param played null for an exchange whose tiles the record does not give
 * @param loss how many points the best move is better by; null if the move was not judged
 * @param missedBingos best first; none if a bingo was played
 */
record Judgement(
    Position position,
    @Nullable Move played,
    Move best,
    @Nullable BigDecimal loss,
    Method method,
    List<Move> missedBingos) {
  /** How the move was judged. */
  enum Method {
    EQUITY,
    /** By a search that proved the value of both moves. */
    ENDGAME,
    /** Its tiles are unknown, or it forms a word that the lexicon lacks. */
    NOT_JUDGED
  }
}
