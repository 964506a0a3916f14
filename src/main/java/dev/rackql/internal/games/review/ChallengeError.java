package dev.rackql.internal.games.review;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the other player got wrong about a play. It belongs to the review of that play, as they may
 * have had no turn after it.
 *
 * @param loss the points that it cost them; null if their rack is not known, or it cost them a turn
 * @param words the true words that they should learn, as the word table spells them
 */
public record ChallengeError(Kind kind, @Nullable BigDecimal loss, List<String> words) {
  public enum Kind {
    /** The play formed a phony, and they did not challenge it. */
    LET_STAND,
    /** They challenged it, and it was acceptable. */
    LOST_CHALLENGE
  }

  /** Tells the error from the record, and from the words of the play that the lexicon lacks. */
  public static Optional<Kind> kindAt(Replay game, Replay.Step step, List<String> phonies) {
    List<GameRecord.Event> events = game.record().events();
    if (step.event().kind() != GameRecord.Kind.PLAY || game.isWithdrawn(step)) {
      return Optional.empty();
    }
    boolean isLast = step.turn() == events.size();
    if (!isLast && events.get(step.turn()).isVerdict()) {
      return Optional.of(Kind.LOST_CHALLENGE);
    }
    boolean mayChallenge =
        Setup.of(game.record()).map(setup -> setup.challenge() != ChallengeRule.VOID).orElse(true);
    boolean hasStood = !isLast || game.isFinished() || SavedGame.isResigned(game.record());
    return Optional.of(Kind.LET_STAND)
        .filter(kind -> !phonies.isEmpty() && mayChallenge && hasStood);
  }

  /** Keeps only the words that may have been in doubt, unless that is none of them. */
  public ChallengeError doubting(Predicate<String> isUncommon) {
    boolean narrows = kind == Kind.LOST_CHALLENGE && words.stream().anyMatch(isUncommon);
    return narrows
        ? new ChallengeError(kind, loss, words.stream().filter(isUncommon).toList())
        : this;
  }

  /** Says what happened, for the review of the play. */
  String remark(String player, TileSet tiles) {
    String cost =
        loss == null
            ? ""
            : loss.signum() > 0
                ? ", at a cost of " + Explainer.points(loss) + " points"
                : ", at no cost";
    String what =
        player
            + (kind == Kind.LOST_CHALLENGE
                ? " lost a challenge of this play"
                : " let this phony stand")
            + cost
            + ".";
    List<String> capitals = words.stream().map(tiles::upper).toList();
    return words.isEmpty()
        ? what
        : "%s The %s to learn from that: %s."
            .formatted(what, words.size() == 1 ? "word" : "words", Counts.some(capitals));
  }
}
