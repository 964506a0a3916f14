package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.play.SavedGame;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A game, with the reviews of its turns by their numbers. The web page and the exported page both
 * use the sentences here.
 */
public record ReviewedGame(Replay game, Map<Integer, TurnReview> reviews) {
  public @Nullable TurnReview review(Replay.Step step) {
    return reviews.get(step.turn());
  }

  public boolean isWhole() {
    return game.turns().stream().allMatch(step -> review(step) != null);
  }

  /**
   * Says how the game ended, and how much of it has no review.
   *
   * @param outcome an ending that the record does not show
   */
  public String summary(List<String> players, Optional<String> outcome) {
    int ahead = game.total(0) >= game.total(1) ? 0 : 1;
    String scores = game.total(ahead) + " to " + game.total(1 - ahead);
    var text = new StringJoiner(" ");
    if (outcome.isPresent()) {
      text.add(outcome.get());
    } else if (SavedGame.isResigned(game.record())) {
      text.add("%s resigned, at %s to %s.".formatted(players.get(0), game.total(0), game.total(1)));
    } else if (!game.isFinished()) {
      text.add(
          game.steps().isEmpty() ? "The record has no turns." : "The record stops before the end.");
    } else {
      text.add(
          game.total(0) == game.total(1)
              ? "A tie, " + scores + "."
              : players.get(ahead) + " won, " + scores + ".");
    }
    long unjudged = reviews.values().stream().filter(review -> review.loss() == null).count();
    if (unjudged > 0) {
      text.add(Counts.of(unjudged, "turn") + " could not be judged; each says why.");
    }
    String said = text.toString().replaceFirst("^you ", "You ");
    return isWhole() ? said : said + " The review is not finished.";
  }

  /** Says what the review found in one event. */
  public String remark(Replay.Step step) {
    TurnReview review = review(step);
    ChallengeError error = review == null ? null : review.opponentError();
    return ofMove(step, review)
        + (error == null ? "" : " " + error.remark(opponentOf(step), game.tiles()));
  }

  private String opponentOf(Replay.Step step) {
    GameRecord.Player other = game.record().players().get(1 - step.event().seat());
    return other.name().isEmpty() ? other.nick() : other.name();
  }

  private String ofMove(Replay.Step step, @Nullable TurnReview review) {
    if (review == null) {
      return switch (step.event().kind()) {
        case PLAY, EXCHANGE, PASS -> "This turn has not been reviewed yet.";
        case WITHDRAWAL -> "The play comes off the board, with its points.";
        case CHALLENGE_BONUS ->
            !step.event().isVerdict()
                ? "Points that were added by hand."
                : opponentOf(step)
                    + " lost a challenge of the play before"
                    + (step.score() == 0 ? ", at no cost." : ", which earns this bonus.");
        case TIME_PENALTY -> "Points lost for going over time.";
        case RACK_BONUS, RACK_PENALTY -> "The game is over, and the tiles left are counted.";
      };
    }
    Board board = step.before().board();
    var text = new StringJoiner(" ");
    List<String> phonies = review.words().phonies();
    if (!phonies.isEmpty()) {
      text.add(
          phonies.stream().map(board.tileSet()::upper).collect(joining(" and "))
              + (phonies.size() == 1 ? " is" : " are")
              + " not in the lexicon.");
    }
    if (game.isWithdrawn(step)) {
      text.add("It was challenged off.");
    }

    Move best = review.best();
    if (best == null) {
      return text.add(
              "N"
                  + review.method().substring(1)
                  + "."
                  + (review.method().endsWith(Reviewer.OTHER_ALPHABET)
                      ? " It needs a lexicon with " + game.tiles().name() + " tiles."
                      : ""))
          .toString();
    }
    return text.add(
            compared(
                MoveText.of(board, best) + (best.isPlay() ? " for " + best.score() : ""), review))
        .toString();
  }

  /** Says how far a move falls short of the best one, without naming that move. */
  public static String shortfall(TurnReview review) {
    return compared("Another move", review);
  }

  private static String compared(String best, TurnReview review) {
    var text = new StringJoiner(" ");
    if (review.isMistake()) {
      text.add(best + " is better by " + cost(review) + ".");
    } else {
      text.add(review.exact() ? "No move is better." : "No move is clearly better.");
    }
    BigDecimal win = review.win();
    BigDecimal after = review.winAfter();
    if (win != null && after != null) {
      text.add(
          WinChart.percent(win).equals(WinChart.percent(after))
              ? "The chance of winning is " + WinChart.percent(win) + "."
              : "The chance of winning falls from %s to %s."
                  .formatted(WinChart.percent(win), WinChart.percent(after)));
    }
    return text.toString();
  }

  private static String cost(TurnReview review) {
    BigDecimal points =
        requireNonNull(review.loss()).setScale(1, RoundingMode.HALF_UP).stripTrailingZeros();
    if (points.signum() == 0) {
      return review.win() == null ? "a trifle" : "its chances, and not in points";
    }
    return points.toPlainString() + (points.compareTo(BigDecimal.ONE) == 0 ? " point" : " points");
  }
}
