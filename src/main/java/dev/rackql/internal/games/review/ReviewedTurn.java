package dev.rackql.internal.games.review;

import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.play.Match;
import java.util.List;
import java.util.Optional;

/**
 * A turn's review, with what is needed to count and store it once its board is gone.
 *
 * @param isComputers whether the computer made the move, in a game against it
 * @param standingPhonies the phonies that stayed on the board, in capitals
 */
public record ReviewedTurn(
    int number, int seat, boolean isComputers, List<String> standingPhonies, TurnReview review) {
  public static ReviewedTurn of(Replay game, int number, TurnReview review) {
    Replay.Step step = game.steps().get(number - 1);
    int seat = step.event().seat();
    Optional<Setup> ours = Setup.of(game.record());
    // Where rackql was the referee, a phony casts no doubt on the lexicon.
    boolean isExpected = ours.filter(setup -> setup.challenge() != ChallengeRule.VOID).isPresent();
    List<String> phonies =
        game.isWithdrawn(step) || isExpected ? List.of() : review.words().phonies();
    boolean isComputers = seat == Match.COMPUTER && ours.isPresent();
    return new ReviewedTurn(
        number, seat, isComputers, phonies.stream().map(game.tiles()::upper).toList(), review);
  }

  public ReviewedTurn with(TurnReview other) {
    return new ReviewedTurn(number, seat, isComputers, standingPhonies, other);
  }
}
