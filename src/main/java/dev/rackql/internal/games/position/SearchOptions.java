package dev.rackql.internal.games.position;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.StopSignal;
import dev.rackql.internal.engine.search.SearchBudget;
import java.io.Serializable;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** How much the user asked the computer to search. Each use case has its own default limit. */
public record SearchOptions(
    @Nullable Duration time,
    @Nullable Integer iterations,
    @Nullable Integer plies,
    int threads,
    long seed)
    implements Serializable {
  public static final int CORES =
      Math.min(SearchBudget.MOST_THREADS, Runtime.getRuntime().availableProcessors());

  /** By default each core gets a thread, and the seed is random. */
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

  public SearchBudget budget(Duration usualTime, StopSignal stop) {
    return budget(usualTime, null, stop);
  }

  /** The usual limits apply if the user gave neither a time nor a number of iterations. */
  public SearchBudget budget(
      @Nullable Duration usualTime, @Nullable Integer usualIterations, StopSignal stop) {
    boolean isLimited = time != null || iterations != null;
    return new SearchBudget(
        isLimited ? time : usualTime,
        isLimited ? iterations : usualIterations,
        plies,
        threads,
        seed,
        stop::isStopped);
  }
}
