package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.Comparison;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.AnalyzeRequest;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares a turn of a game with the best move. Every kind of review uses it, on any thread.
 *
 * @param alphabet the tiles of the analyst's lexicon
 * @param lexicon the name of that lexicon
 * @param trustsChallenges whether the players may have used words that the lexicon lacks
 * @param budget limits the search of each turn that the preset searches
 */
public record Reviewer(
    Analyst analyst,
    TileSet alphabet,
    String lexicon,
    boolean trustsChallenges,
    ReviewPreset preset,
    SearchBudget budget) {
  static final String OTHER_ALPHABET = "other alphabet";

  public static Reviewer of(
      WordTable words, Replay game, GameLexicon played, ReviewPreset preset, SearchBudget budget) {
    return new Reviewer(
        Engine.of(words).analyst(game.equipment()),
        words.tiles(),
        words.lexicon().name(),
        played.mayDifferFrom(words.lexicon(), game.record(), words.catalog()),
        preset,
        budget);
  }

  public ReviewedTurn judge(Replay game, int turn) {
    Replay.Step step = game.steps().get(turn - 1);
    TurnReview review = byTheLexicon(game, step);
    if (trustsChallenges) {
      review = review.trustingChallenges(game, step);
    }
    if (game.tiles().spellsLike(alphabet)) {
      SearchBudget search = preset == ReviewPreset.FULL ? budget : ChallengeJudge.NO_SEARCH;
      review = new ChallengeJudge(analyst, search).amend(game, step, review);
    }
    return ReviewedTurn.of(game, turn, review);
  }

  private TurnReview byTheLexicon(Replay game, Replay.Step step) {
    if (!game.tiles().spellsLike(alphabet)) {
      return TurnReview.notJudged(OTHER_ALPHABET, TurnWords.NONE, lexicon);
    }
    Position position = step.before();
    boolean withdrawn = game.isWithdrawn(step);
    if (step.hasItsRack()) {
      return judge(position, step.move(), withdrawn);
    }
    boolean isKnown = position.isRackWhole() && !position.rack().isEmpty();
    return TurnReview.notJudged(
        position.isOver() ? "game over" : isKnown ? "not from the rack" : "rack unknown",
        TurnWords.of(position.board(), step.move(), withdrawn, List.of(), analyst.lexicon()),
        lexicon);
  }

  /** The position must have its whole rack. The move is null for an exchange of unknown tiles. */
  public TurnReview judge(Position position, @Nullable Move move, boolean withdrawn) {
    var checks = new CrossChecks(position.board(), analyst.lexicon());
    var evaluator = new Evaluator(checks, analyst.leaves());
    List<Candidate> legal = evaluator.moves(checks, position);
    TurnWords words = TurnWords.of(position.board(), move, withdrawn, legal, analyst.lexicon());
    // A play that is challenged off loses the turn, as a pass does.
    Move made = withdrawn ? Move.pass(position.tileSet()) : move;
    if (made == null) {
      return TurnReview.notJudged("exchange unknown", words, lexicon);
    }
    if (made.isExchange()
        && made.tiles().size() > position.board().rules().mostExchanged(position.bagSize())) {
      return TurnReview.notJudged("bag too small", words, lexicon);
    }
    boolean mayBeBest = !withdrawn && words.phonies().isEmpty();
    BigDecimal equityLost =
        Leaves.points(Math.max(0, legal.get(0).equity() - evaluator.equity(position, made)));
    Comparison found = search(position, made);
    TurnReview review =
        found == null
            ? byEquity(mayBeBest ? made : null, legal.get(0).move(), equityLost, words)
            : bySearch(position, found, withdrawn, equityLost, words);
    if (!review.isMistake()) {
      return review;
    }
    var explainer =
        new Explainer(
            position,
            analyst.leaves(),
            requireNonNullElse(move, made),
            requireNonNull(review.best()),
            legal,
            found);
    boolean stands = trustsChallenges && !withdrawn;
    return review.with(
        explainer.explain(
            requireNonNull(review.loss()), stands ? List.of() : words.phonies(), withdrawn));
  }

  /** {@code sound} is the move that was made, or null if that cannot be the best one. */
  private TurnReview byEquity(@Nullable Move sound, Move top, BigDecimal lost, TurnWords words) {
    Move best = lost.signum() == 0 && sound != null ? sound : top;
    return new TurnReview(
        TurnReview.STATIC, best, lost, null, null, false, words, lexicon, null, null);
  }

  private TurnReview bySearch(
      Position position,
      Comparison found,
      boolean withdrawn,
      BigDecimal equityLost,
      TurnWords words) {
    boolean mayBeBest = !withdrawn && words.phonies().isEmpty();
    Assessment played = found.played();
    boolean costs = found.isClear() || (withdrawn && found.rival().value() > played.value());
    Assessment best = costs ? found.rival() : played;
    BigDecimal after = AnalyzeRequest.rounded(played.win(), 4);
    BigDecimal win = AnalyzeRequest.rounded(best.win(), 4).max(after);
    BigDecimal loss = AnalyzeRequest.rounded(Math.max(0, best.value() - played.value()), 2);
    return new TurnReview(
        Choices.name(played.method()),
        costs || !mayBeBest ? found.rival().move() : played.move(),
        // A simulation lets a pass keep a good rack, and forgets that the opponent has seen it.
        withdrawn && position.bagSize() > 0 ? loss.max(equityLost) : loss,
        win,
        win.subtract(after),
        found.isExact(),
        words,
        lexicon,
        null,
        null);
  }

  /** Returns null if the turn is to be judged by equity. */
  private @Nullable Comparison search(Position position, Move made) {
    if (preset == ReviewPreset.STATIC || (preset == ReviewPreset.QUICK && position.bagSize() > 0)) {
      return null;
    }
    Comparison found = analyst.compare(position, made, budget);
    return preset == ReviewPreset.FULL || found.isExact() ? found : null;
  }
}
