package dev.rackql.internal.games.review;

import dev.rackql.internal.StopSignal;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.SearchOptions;
import java.time.Duration;

/** Says which turns of a game a review searches. It judges the other turns by equity. */
public enum ReviewPreset {
  /** Searches no turn. */
  STATIC,
  /** Searches the endgame, but uses the result only where it is proven. */
  QUICK,
  /** Searches every turn. */
  FULL;

  private static final Duration QUICK_ENDGAME_TIME = Duration.ofSeconds(3);
  private static final int FULL_ITERATIONS = 200;

  /** Returns the budget for each of so many turns, which share the threads. */
  public SearchBudget budget(SearchOptions options, int turns, StopSignal stop) {
    SearchBudget whole =
        this == QUICK
            ? options.budget(QUICK_ENDGAME_TIME, null, stop)
            : options.budget(null, FULL_ITERATIONS, stop);
    return whole.with(Math.max(1, options.threads() / Math.max(1, turns)), options.seed());
  }
}
