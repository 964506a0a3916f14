package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Progress;

/** The time limit of one analysis, which any thread may check. It also shows the progress. */
public record Deadline(SearchBudget budget, Progress progress, long start) {
  /** In an exact search, one iteration of the budget allows this many positions. */
  private static final long POSITIONS_AN_ITERATION = 2_000;

  public Deadline(SearchBudget budget, Progress progress) {
    this(budget, progress, System.nanoTime());
  }

  /** The same deadline, for a part of the work that shows no progress of its own. */
  Deadline silent() {
    return new Deadline(budget, Caller.SILENT, start);
  }

  boolean isUp() {
    return (budget.time() != null && System.nanoTime() - start > budget.time().toNanos())
        || budget.stopped().getAsBoolean();
  }

  /** The share of the time that has gone; 0 if there is no limit to it. */
  double spent() {
    return budget.time() == null
        ? 0
        : (double) (System.nanoTime() - start) / budget.time().toNanos();
  }

  int iterations() {
    return requireNonNullElse(budget.iterations(), Integer.MAX_VALUE);
  }

  long positions() {
    return iterations() * POSITIONS_AN_ITERATION;
  }

  void show(String task, int iterationsDone) {
    if (budget.time() != null) {
      progress.update(task, System.nanoTime() - start, budget.time().toNanos());
    } else {
      progress.update(task, iterationsDone, iterations());
    }
  }
}
