package dev.rackql.internal.engine.bot;

import dev.rackql.internal.Caller;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import org.jspecify.annotations.Nullable;

/**
 * A computer player. It is shown a {@link Position}, and so knows only what a person would. For one
 * thread.
 */
public final class Bot {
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

  /** Chooses for the mover. It reuses the game's cross-checks if it knows all the game's words. */
  Move choose(Game game, long seed) {
    return game.checks().dawg().equals(analyst.lexicon())
        ? choose(game.checks(), game.liveView(), seed)
        : choose(game.liveView(), seed);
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
