package dev.rackql.internal.games.position;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.StopSignal;
import dev.rackql.internal.engine.search.SearchBudget;
import java.io.Serializable;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** How hard the computer is asked to think. The use case has the time, if none is given. */
public record SearchOptions(
    @Nullable Duration time,
    @Nullable Integer iterations,
    @Nullable Integer plies,
    int threads,
    long seed)
    implements Serializable {
  public static final int CORES =
      Math.min(SearchBudget.MOST_THREADS, Runtime.getRuntime().availableProcessors());

  private static final int REVIEW_ITERATIONS = 200;

  /** Null is for the usual: deeper as time allows, a thread a core, any seed. */
  public static SearchOptions of(
      @Nullable Double seconds,
      @Nullable Integer iterations,
      @Nullable Integer plies,
      @Nullable Integer threads,
      @Nullable Long seed) {
    return new SearchOptions(
        seconds == null ? null : Duration.ofNanos((long) (seconds * 1e9)),
        iterations,
        plies,
        SearchBudget.checkThreads(requireNonNullElse(threads, CORES)),
        requireNonNullElse(seed, ThreadLocalRandom.current().nextLong(1_000_000_000)));
  }

  public static SearchOptions within(@Nullable Duration time) {
    return new SearchOptions(time, null, null, CORES, 0);
  }

  /** For a review of so many turns, which go to a thread each while there are enough of them. */
  public SearchBudget perTurn(int turns, StopSignal stop) {
    return new SearchBudget(
        time,
        time == null && iterations == null ? Integer.valueOf(REVIEW_ITERATIONS) : iterations,
        plies,
        Math.max(1, threads / Math.max(1, turns)),
        seed,
        stop::isStopped);
  }

  public SearchBudget budget(Duration usual, StopSignal stop) {
    return new SearchBudget(
        time == null && iterations == null ? usual : time,
        iterations,
        plies,
        threads,
        seed,
        stop::isStopped);
  }
}
