package dev.rackql.internal.games.stored;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.games.review.Reviewer;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.store.lexicon.WordTable;

/**
 * Another move for a turn of a stored game, judged as that was. Nothing is saved.
 *
 * @param move as {@link MoveText#read} takes it
 */
public record SecondTry(int game, int turn, String move, SearchOptions searchOptions) {
  /** The move as it is written, and what is made of it. */
  public record Outcome(String move, int score, boolean isBest, String remark) {}

  public Outcome judge(Finder finder) {
    StoredGame stored = StoredGame.get(game, finder);
    WordTable lexicon = stored.finder(finder).table();
    ReviewedGame reviewed = stored.reviewed(finder);
    Replay replay = reviewed.game();
    TurnReview earlier = reviewed.reviews().get(turn);
    if (earlier == null || earlier.best() == null) {
      throw BadInputException.of("Turn %s of game %s has not been judged.", turn, game);
    }
    Position position = replay.before(turn);
    Board board = position.board();
    Move tried = MoveText.read(board, move);
    new Game(position, lexicon.dawg(), 0).check(tried);
    String text = MoveText.of(board, tried);
    // Fresh draws might favour another move, but this is the answer that the review gave.
    if (tried.equals(earlier.best())) {
      return new Outcome(text, tried.score(), true, "That is the review's best move.");
    }
    ReviewPreset preset =
        earlier.method().equals(TurnReview.STATIC) ? ReviewPreset.STATIC : ReviewPreset.FULL;
    SearchBudget budget = preset.budget(searchOptions, 1, finder.caller());
    TurnReview review =
        Reviewer.of(lexicon, replay, stored.lexicon(), preset, budget)
            .judge(position, tried, false);
    return new Outcome(text, tried.score(), !review.isMistake(), ReviewedGame.shortfall(review));
  }
}
