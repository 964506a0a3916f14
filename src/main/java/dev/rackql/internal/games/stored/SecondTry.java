package dev.rackql.internal.games.stored;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.review.Reviewer;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.store.lexicon.WordTable;
import org.jspecify.annotations.Nullable;

/**
 * Judges another move for a turn of a stored game, in the way that the turn was judged. Nothing is
 * saved.
 *
 * @param move the move in a form that {@link MoveText#read} takes
 */
public record SecondTry(int game, int turn, String move, SearchOptions searchOptions)
    implements Request<SecondTry.Outcome> {
  /** The review is null if the move is the one that the stored review found best. */
  public record Outcome(String move, int score, @Nullable TurnReview review) {}

  @Override
  public Outcome run(Scope scope) {
    return scope.read(this::judge);
  }

  private Outcome judge(Finder finder) {
    StoredReview stored = StoredReview.read(game, finder);
    WordTable words = stored.words().table();
    Replay replay = stored.reviewed().game();
    TurnReview earlier = stored.reviewed().reviews().get(turn);
    if (earlier == null || earlier.best() == null) {
      throw BadInputException.of("Turn %s of game %s has not been judged.", turn, game);
    }
    Position position = replay.before(turn);
    Move tried = MoveText.read(position.board(), move);
    new Game(position, words.dawg(), 0).check(tried);
    String text = MoveText.of(position.board(), tried);
    // A new simulation might favour another move, and so contradict the stored review.
    if (tried.equals(earlier.best())) {
      return new Outcome(text, tried.score(), null);
    }
    var preset =
        earlier.method().equals(TurnReview.STATIC) ? ReviewPreset.STATIC : ReviewPreset.FULL;
    SearchBudget budget = preset.budget(searchOptions, 1, finder.caller());
    Reviewer reviewer = Reviewer.of(words, replay, stored.stored().lexicon(), preset, budget);
    return new Outcome(text, tried.score(), reviewer.judge(position, tried, false));
  }
}
