package dev.rackql.internal.games.stored;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Judges another move for a turn of a stored game, in the way that the turn was judged. Nothing is
 * saved.
 *
 * @param move the move in a form that {@link MoveText#read} takes
 */
public record SecondTry(int game, int turn, String move, SearchOptions searchOptions)
    implements Request<SecondTry.Outcome> {
  /**
   * A move, and how it compares with the best one.
   *
   * @param isSound whether no other move is clearly better
   */
  public record Outcome(String move, int score, boolean isSound, String remark) {}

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
    // A new simulation might judge these two moves otherwise, and so contradict the stored review.
    if (isSame(tried, earlier.best(), position.board())) {
      return new Outcome(text, tried.score(), true, "That is the review's best move.");
    }
    Replay.Step step = replay.steps().get(turn - 1);
    if (replay.isWithdrawn(step)
        && (isSame(tried, step.move(), position.board())
            || tried.equals(Move.pass(position.tileSet())))) {
      return outcome(text, tried, "That loses the turn, as happened in the game. ", earlier);
    }
    if (isSame(tried, step.move(), position.board())) {
      return outcome(text, tried, "That is the move that was played. ", earlier);
    }
    var preset =
        earlier.method().equals(TurnReview.STATIC) ? ReviewPreset.STATIC : ReviewPreset.FULL;
    SearchBudget budget = preset.budget(searchOptions, 1, finder.caller());
    Reviewer reviewer = Reviewer.of(words, replay, stored.stored().lexicon(), preset, budget);
    return outcome(text, tried, "", reviewer.judge(position, tried, false));
  }

  private static Outcome outcome(String text, Move move, String preface, TurnReview review) {
    return new Outcome(
        text, move.score(), !review.isMistake(), preface + ReviewedGame.shortfall(review));
  }

  /** On most boards, an opening play down is as good as the same play across. */
  private static boolean isSame(Move move, @Nullable Move other, Board board) {
    if (other == null || !move.isPlay() || !board.isEmpty() || !board.layout().isSymmetric()) {
      return move.equals(other);
    }
    List<Board.Placed> mirrored =
        board.placedBy(move.play()).stream()
            .map(at -> new Board.Placed(/* row= */ at.column(), /* column= */ at.row(), at.tile()))
            .toList();
    return move.equals(other) || mirrored.equals(board.placedBy(other.play()));
  }
}
