package dev.rackql.internal.engine.search;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How much search an analysis may do. With a number of iterations and no time, a seed gives one
 * result on any machine.
 *
 * @param plies how many turns a simulation looks past the candidate; 0 for no search at all, and
 *     null for the usual number
 * @param stopped is asked now and then whether the answer is wanted at once
 */
public record SearchBudget(
    @Nullable Duration time,
    @Nullable Integer iterations,
    @Nullable Integer plies,
    int threads,
    long seed,
    BooleanSupplier stopped) {
  public static final int MOST_THREADS = 256;
  private static final Duration SHORTEST_SEARCH = Duration.ofMillis(30);

  public SearchBudget {
    if (time == null && iterations == null) {
      throw new IllegalArgumentException("A search needs a time or a number of iterations");
    }
    if (time != null && (time.isNegative() || time.isZero() || time.toDays() > 0)) {
      throw BadInputException.of("{time} must be more than 0 seconds, and less than a day.");
    }
    if (iterations != null && iterations < 1) {
      throw BadInputException.of("{iterations} must be 1 or more.");
    }
    if (plies != null && (plies < 0 || plies > 50)) {
      throw BadInputException.of("{plies} must be from 0 to 50.");
    }
    checkThreads(threads);
  }

  public static int checkThreads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw BadInputException.of("{threads} must be from 1 to %s.", MOST_THREADS);
    }
    return threads;
  }

  public boolean searches() {
    return plies == null || plies > 0;
  }

  /** The same, but done within this time. With too little for a search, it makes none. */
  public SearchBudget within(Duration most) {
    if (most.compareTo(SHORTEST_SEARCH) < 0) {
      return new SearchBudget(time, iterations, 0, threads, seed, stopped);
    }
    boolean isShorter = most.compareTo(requireNonNullElse(time, most)) <= 0;
    return new SearchBudget(isShorter ? most : time, iterations, plies, threads, seed, stopped);
  }

  public SearchBudget with(int threadCount, long newSeed) {
    return new SearchBudget(time, iterations, plies, threadCount, newSeed, stopped);
  }
}
