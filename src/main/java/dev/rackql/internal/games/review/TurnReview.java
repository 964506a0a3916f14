package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the full review makes of one turn.
 *
 * @param method how it was judged, or why it was not
 * @param best the move itself, unless a legal one is clearly better or it was a phony
 * @param loss how many points of spread it gave up; null if it was not judged
 * @param win the chance of winning with the best move; null if only equity judged it
 * @param winLoss how much of that chance it gave up
 * @param exact whether both values are proven
 * @param lexicon the one that judged it; null if the game needs one that is not installed
 */
public record TurnReview(
    String method,
    @Nullable Move best,
    @Nullable BigDecimal loss,
    @Nullable BigDecimal win,
    @Nullable BigDecimal winLoss,
    boolean exact,
    TurnWords words,
    @Nullable String lexicon) {
  public static final String STATIC = "static";
  static final String NOT_JUDGED = "not judged: ";

  static TurnReview notJudged(String why, TurnWords words, @Nullable String lexicon) {
    return new TurnReview(NOT_JUDGED + why, null, null, null, null, false, words, lexicon);
  }

  public static TurnReview needing(String lexicon) {
    return notJudged("needs " + lexicon, TurnWords.NONE, null);
  }

  /**
   * The same, from a lexicon that may not be the players'. Their challenges then tell more than it
   * does: a word that stayed on the board is a word, and one that came off is none to learn.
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
        lexicon);
  }

  public boolean isMistake() {
    return (loss != null && loss.signum() > 0) || (winLoss != null && winLoss.signum() > 0);
  }

  /**
   * In a few characters: the points lost, or if there are none, the chance. Empty for no mistake.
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

  /** The player's chance of winning once the move was made. */
  public @Nullable BigDecimal winAfter() {
    return win == null || winLoss == null ? null : win.subtract(winLoss);
  }
}
