package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.tiles.Rack;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to the review of a turn what the game's challenges show: a phony that was let stand, a
 * challenge that failed, and a turn that was lost by one.
 *
 * @param budget limits the search for what it cost to let a phony stand
 */
public record ChallengeJudge(Analyst analyst, SearchBudget budget) {
  public static final SearchBudget NO_SEARCH = new SearchBudget(null, 1, 0, 1, 0, () -> false);

  public TurnReview amend(Replay game, Replay.Step step, TurnReview review) {
    if (step.event().isLostTurn()) {
      return ofLostTurn(review, game.steps().get(Math.max(0, step.turn() - 2)));
    }
    return ChallengeError.kindAt(game, step, review.words().phonies())
        .map(
            kind ->
                kind == ChallengeError.Kind.LET_STAND
                    ? letStand(game, step, review.words())
                    : lost(game, step))
        .map(review::with)
        .orElse(review);
  }

  /** The player had no chance to look for a play, so they missed none. */
  private static TurnReview ofLostTurn(TurnReview review, Replay.Step challenged) {
    Explanation why = review.explanation();
    TurnReview blameless = review.with(TurnWords.NONE);
    if (why == null || why.cause() == Cause.CHALLENGE) {
      return blameless;
    }
    return blameless.with(
        new Explanation(
            Cause.CHALLENGE,
            why.parts(),
            "The challenge of %s failed, and cost this turn. %s"
                .formatted(challenged.text(), why.why()),
            why.played(),
            why.best(),
            null,
            null,
            List.of()));
  }

  private static List<byte[]> formed(Replay.Step play) {
    return Rules.wordsFormed(play.before().board(), requireNonNull(play.move()).play());
  }

  private Stream<String> valid(Stream<byte[]> words, Replay game) {
    return words.filter(analyst.lexicon()::contains).map(game.tiles()::text);
  }

  private ChallengeError lost(Replay game, Replay.Step play) {
    Replay.Step verdict = game.steps().get(play.turn());
    return new ChallengeError(
        ChallengeError.Kind.LOST_CHALLENGE,
        verdict.event().isLostTurn() ? null : BigDecimal.valueOf(verdict.score()).setScale(2),
        valid(formed(play).stream(), game).distinct().toList());
  }

  /**
   * A phony is most often a true word misspelt, or one with a false hook, whose card shows its
   * hooks.
   */
  private ChallengeError letStand(Replay game, Replay.Step play, TurnWords words) {
    Stream<byte[]> unhooked =
        formed(play).stream()
            .filter(not(analyst.lexicon()::contains))
            .flatMap(
                phony ->
                    Stream.of(
                        Arrays.copyOf(phony, phony.length - 1),
                        Arrays.copyOfRange(phony, 1, phony.length)));
    return new ChallengeError(
        ChallengeError.Kind.LET_STAND,
        lossByLeaving(game, play),
        Stream.concat(words.phonyAnagrams().stream(), valid(unhooked, game)).distinct().toList());
  }

  private @Nullable BigDecimal lossByLeaving(Replay game, Replay.Step play) {
    Position standing = positionAfter(game, play);
    if (!standing.isRackWhole() || standing.rack().isEmpty()) {
      return null;
    }
    Position withdrawn = standing.withdrawing(requireNonNull(play.move()), play.before());
    Prospect gain = analyst.prospect(withdrawn, budget).minus(analyst.prospect(standing, budget));
    return AnalyzeRequest.rounded(gain.utility() > 0 ? Math.max(0, gain.spread()) : 0, 2);
  }

  /** The other player's view after a play, before any tiles that are left have been counted. */
  private static Position positionAfter(Replay game, Replay.Step play) {
    Optional<Replay.Step> reply =
        game.turns().stream().filter(step -> step.turn() > play.turn()).findFirst();
    Position seen = reply.map(Replay.Step::before).orElseGet(game::end);
    boolean isOthers = reply.map(step -> step.event().seat() != play.event().seat()).orElse(true);
    Rack none = Rack.of(game.tiles());
    return new Position(
        seen.board(),
        isOthers ? seen.rack() : none,
        none,
        play.before().opponentScore(),
        play.total(),
        seen.scorelessTurns(),
        seen.tilesHeld(),
        seen.clues(),
        seen.lastTurns());
  }
}
