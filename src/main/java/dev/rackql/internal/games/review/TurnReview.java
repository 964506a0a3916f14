package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The review of one turn.
 *
 * @param method how the turn was judged, or why it was not
 * @param best the move that was played, unless it was a phony or a legal move is clearly better
 * @param loss how many points of spread the move gave up; null if it was not judged
 * @param win the chance of winning with the best move; null if the turn was judged by equity
 * @param winLoss how much of that chance the move gave up
 * @param exact whether the values of both moves are proven
 * @param lexicon the lexicon that judged it; null if the game needs one that is not installed
 * @param explanation null unless it is a mistake
 * @param opponentError null unless the other player was wrong to challenge this play, or not to
 */
public record TurnReview(
    String method,
    @Nullable Move best,
    @Nullable BigDecimal loss,
    @Nullable BigDecimal win,
    @Nullable BigDecimal winLoss,
    boolean exact,
    TurnWords words,
    @Nullable String lexicon,
    @Nullable Explanation explanation,
    @Nullable ChallengeError opponentError) {
  public static final String STATIC = "static";

  /** An unknown word that is no bingo is worth a card if missing it cost so many points. */
  public static final BigDecimal COSTLY = BigDecimal.TEN;

  static final String NOT_JUDGED = "not judged: ";

  static TurnReview notJudged(String why, TurnWords words, @Nullable String lexicon) {
    return new TurnReview(
        NOT_JUDGED + why, null, null, null, null, false, words, lexicon, null, null);
  }

  public static TurnReview needing(String lexicon) {
    return notJudged("needs " + lexicon, TurnWords.NONE, null);
  }

  /**
   * Corrects a review by a lexicon that may not be the one that the players used. A word that
   * stayed on the board then counts as valid, and one that was challenged off is not worth
   * learning.
   */
  public TurnReview trustingChallenges(Replay game, Replay.Step step) {
    Move move = step.move();
    boolean stayed = move != null && !game.isWithdrawn(step) && !words.phonies().isEmpty();
    Set<String> challengedOff =
        game.steps().stream()
            .filter(game::isWithdrawn)
            .map(play -> MoveText.mainWord(play.before().board(), requireNonNull(play.move())))
            .collect(toSet());
    TurnWords trusted =
        (stayed ? words.withoutPhonies(requireNonNull(move).isBingo()) : words)
            .without(challengedOff);
    return new TurnReview(
        method,
        stayed && best != null && !isMistake() ? move : best,
        loss,
        win,
        winLoss,
        exact,
        trusted,
        lexicon,
        explanation == null
                || explanation.needs().stream()
                    .limit(1)
                    .flatMap(List::stream)
                    .noneMatch(challengedOff::contains)
            ? explanation
            : explanation.needing(List.of()),
        opponentError);
  }

  public TurnReview with(Explanation reason) {
    return new TurnReview(
        method, best, loss, win, winLoss, exact, words, lexicon, reason, opponentError);
  }

  public TurnReview with(ChallengeError error) {
    return new TurnReview(
        method, best, loss, win, winLoss, exact, words, lexicon, explanation, error);
  }

  TurnReview with(TurnWords others) {
    return new TurnReview(
        method, best, loss, win, winLoss, exact, others, lexicon, explanation, opponentError);
  }

  /** Returns the words that the player should learn from this turn. */
  public List<String> missed() {
    String unknown = explanation == null ? null : explanation.unknownWord();
    boolean isCostly = loss != null && loss.compareTo(COSTLY) >= 0;
    return Stream.concat(words.missed().stream(), Stream.ofNullable(isCostly ? unknown : null))
        .distinct()
        .toList();
  }

  public boolean isMistake() {
    return (loss != null && loss.signum() > 0) || (winLoss != null && winLoss.signum() > 0);
  }

  /**
   * Returns the points lost, or else the chance lost, as short text. It is empty for no mistake.
   */
  public String cost() {
    if (loss == null || !isMistake()) {
      return "";
    }
    BigDecimal points = loss.setScale(1, RoundingMode.HALF_UP);
    return points.signum() > 0 || winLoss == null
        ? points.toPlainString()
        : WinChart.percent(winLoss);
  }

  /** What the other player lost by being wrong about this play, as short text. It may be empty. */
  public String opponentCost() {
    BigDecimal lost = opponentError == null ? null : opponentError.loss();
    return lost == null || lost.signum() <= 0
        ? ""
        : lost.setScale(1, RoundingMode.HALF_UP).toPlainString();
  }

  /** Returns the player's chance of winning after the move. */
  public @Nullable BigDecimal winAfter() {
    return win == null || winLoss == null ? null : win.subtract(winLoss);
  }
}
