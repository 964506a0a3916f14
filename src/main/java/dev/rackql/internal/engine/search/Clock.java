package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Progress;

/** One analysis's time, which any thread may read. It also shows the progress. */
public record Clock(Effort effort, Progress progress, long start) {
  /** In a search, an iteration buys this many positions. */
  private static final long POSITIONS_AN_ITERATION = 2_000;

  public Clock(Effort effort, Progress progress) {
    this(effort, progress, System.nanoTime());
  }

  /** The same time, for a part of the work that has no progress of its own to show. */
  Clock silent() {
    return new Clock(effort, Progress.SILENT, start);
  }

  boolean isUp() {
    return (effort.time() != null && System.nanoTime() - start > effort.time().toNanos())
        || effort.stopped().getAsBoolean();
  }

  /** The share of the time that has gone; 0 if there is no limit to it. */
  double spent() {
    return effort.time() == null
        ? 0
        : (double) (System.nanoTime() - start) / effort.time().toNanos();
  }

  int iterations() {
    return requireNonNullElse(effort.iterations(), Integer.MAX_VALUE);
  }

  long positions() {
    return iterations() * POSITIONS_AN_ITERATION;
  }

  void show(String task, int iterationsDone) {
    if (effort.time() != null) {
      progress.update(task, System.nanoTime() - start, effort.time().toNanos());
    } else {
      progress.update(task, iterationsDone, iterations());
    }
  }
}
