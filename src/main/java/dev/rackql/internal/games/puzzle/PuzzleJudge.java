package dev.rackql.internal.games.puzzle;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Comparison;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explainer;
import dev.rackql.internal.games.review.Explanation;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a move against a puzzle's answer, and explains the answer. It needs no database. */
public record PuzzleJudge(Puzzle puzzle, Analyst analyst) {
  /** The player is waiting, so a comparison has a limit of time too. */
  private static final SearchBudget BRIEF =
      new SearchBudget(Duration.ofMillis(120), 100, null, 1, 0, () -> false);

  private static final SearchBudget BRIEF_ENDGAME =
      new SearchBudget(null, 4, null, 1, 0, () -> false);

  /**
   * A move that the long search did not try is never right if it seems to give up more than this.
   */
  private static final BigDecimal NOISE = BigDecimal.valueOf(5);

  /**
   * What the player is told.
   *
   * @param compared the move that the explanation sets beside the best: the player's own if that is
   *     wrong, and otherwise the puzzle's first wrong move
   */
  public record Verdict(
      boolean isRight, @Nullable Move tried, Move compared, Explanation explanation) {}

  /**
   * Refuses a move that is not from the rack or does not fit the board, as a slip. A phony is a
   * wrong answer.
   */
  public Verdict judge(Move tried) {
    Position position = puzzle.position();
    if (tried.isPlay()) {
      Rules.checkRack(tried.tiles(), position.rack());
      Rules.checkPlace(position.board(), tried.play());
      List<String> phonies = Rules.phonies(position.board(), tried.play(), analyst.lexicon());
      if (!phonies.isEmpty()) {
        return phony(tried, phonies);
      }
    } else {
      new Game(position, analyst.lexicon(), 0).check(tried);
    }
    Optional<Puzzle.Judged> known = puzzle.find(tried);
    if (known.isPresent()) {
      return known.get().isRight()
          ? answer(tried)
          : new Verdict(false, tried, tried, explain(known.get()));
    }
    Comparison found = compare(tried);
    BigDecimal loss = PuzzleSearch.loss(found);
    // In an endgame, every move that is as good as the best has been listed.
    if (position.bagSize() > 0 && !found.isClear() && loss.compareTo(NOISE) <= 0) {
      return answer(tried);
    }
    return new Verdict(
        false,
        tried,
        tried,
        explain(tried, position.bagSize() > 0 ? loss : loss.max(puzzle.margin()), found));
  }

  /** For a player who asks to see the answer. */
  public Verdict giveUp() {
    return answer(null);
  }

  private Verdict answer(@Nullable Move right) {
    Puzzle.Judged foil = puzzle.wrongMoves().findFirst().orElseThrow();
    return new Verdict(right != null, right, foil.move(), explain(foil));
  }

  private Verdict phony(Move tried, List<String> phonies) {
    Position position = puzzle.position();
    int equity =
        Leaves.POINT * puzzle.best().score()
            + Evaluator.leaveValue(analyst.leaves(), position, puzzle.best());
    return new Verdict(
        false,
        tried,
        tried,
        new Explainer(position, analyst.leaves(), tried, puzzle.best(), List.of(), null)
            .explain(Leaves.points(Math.max(0, equity)), phonies, true));
  }

  /** The loss is known, so it searches only if it needs replies or lines to show. */
  private Explanation explain(Puzzle.Judged wrong) {
    Explanation plain = explain(wrong.move(), wrong.loss(), null);
    return plain.cause() == Cause.BOARD || plain.cause() == Cause.ENDGAME
        ? explain(wrong.move(), wrong.loss(), compare(wrong.move()))
        : plain;
  }

  private Explanation explain(Move move, BigDecimal loss, @Nullable Comparison found) {
    return new Explainer(puzzle.position(), analyst.leaves(), move, puzzle.best(), List.of(), found)
        .explain(loss, List.of(), false);
  }

  private Comparison compare(Move move) {
    Position position = puzzle.position();
    return analyst.compare(
        position, move, puzzle.best(), position.bagSize() == 0 ? BRIEF_ENDGAME : BRIEF);
  }

  /** Does the first search's setting up, so that the player does not wait for it. */
  public void prepare() {
    compare(puzzle.wrongMoves().findFirst().orElseThrow().move());
  }
}
