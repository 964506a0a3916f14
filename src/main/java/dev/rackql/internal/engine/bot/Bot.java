package dev.rackql.internal.engine.bot;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Rulings;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import org.jspecify.annotations.Nullable;

/** A computer player that is sure of every word: it plays no phony, and challenges no true word. */
public final class Bot implements Player {
  /**
   * Below the champion, at most this much search decides whether a phony is better left on the
   * board.
   */
  private static final int PHONY_ITERATIONS = 40;

  /** A phony stays only for a gain of so much of the chance of winning, or of so many points. */
  private static final double CLEAR_CHANCE = 0.03;

  private static final double CLEAR_POINTS = 8;

  private final Level level;
  private final Analyst analyst;
  private final SearchBudget budget;
  private @Nullable Evaluator evaluator;
  private @Nullable Positional positional;

  /** The analyst's lexicon is the bot's vocabulary. Only the champion uses the budget. */
  public Bot(Level level, Analyst analyst, SearchBudget budget) {
    this.level = level;
    this.analyst = analyst;
    this.budget = budget;
  }

  public Move choose(Position position, long seed) {
    return choose(new CrossChecks(position.board(), analyst.lexicon()), position, seed);
  }

  /** It reuses the game's cross-checks if it knows all the game's words. */
  @Override
  public Move choose(CrossChecks checks, Position position, Rulings rulings, long seed) {
    return checks.dawg().equals(analyst.lexicon())
        ? choose(checks, position, seed)
        : choose(position, seed);
  }

  @Override
  public boolean challenges(OpenPlay play, Rulings rulings, long seed) {
    if (play.isAcceptable()) {
      return false;
    }
    SearchBudget search =
        level.equals(Level.CHAMPION)
            ? budget.with(budget.threads(), seed)
            : new SearchBudget(
                budget.time(),
                Math.min(
                    PHONY_ITERATIONS, requireNonNullElse(budget.iterations(), PHONY_ITERATIONS)),
                budget.plies(),
                1,
                seed,
                budget.stopped());
    Prospect gain =
        analyst.prospect(play.standing(), search).minus(analyst.prospect(play.withdrawn(), search));
    if (play.withdrawn().bagSize() == 0) {
      // Both endgames have been searched, so their difference is no luck.
      return gain.spread() <= 0;
    }
    return gain.win() <= CLEAR_CHANCE && (gain.win() < 0 || gain.spread() <= CLEAR_POINTS);
  }

  private Move choose(CrossChecks checks, Position position, long seed) {
    if (level.equals(Level.CHAMPION)) {
      return analyst
          .analyze(position, 1, budget.with(budget.threads(), seed), Caller.SILENT)
          .get(0)
          .move();
    }
    if (level.equals(Level.POSITIONAL)) {
      if (positional == null) {
        positional = new Positional(checks, analyst.knowledge());
      }
      return positional.choose(checks, position);
    }
    if (evaluator == null) {
      evaluator = new Evaluator(checks, analyst.leaves());
    }
    if (level.equals(Level.GREEDY)) {
      return evaluator.greediest(checks, position).move();
    }
    Move move = evaluator.best(checks, position, level.share(), seed).move();
    // Even a beginner looks again before passing.
    return move.tiles().isEmpty() ? evaluator.best(checks, position, 1, seed).move() : move;
  }
}
