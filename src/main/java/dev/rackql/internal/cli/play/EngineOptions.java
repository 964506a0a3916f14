package dev.rackql.internal.cli.play;

import dev.rackql.internal.games.position.SearchOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How hard the computer thinks. */
public final class EngineOptions {
  @Option(names = "--time", paramLabel = "SECONDS", description = "How long to think about a move.")
  @Nullable Double time;

  @Option(
      names = "--iterations",
      paramLabel = "N",
      description = "Think this far, in place of a time: with --seed, the result repeats.")
  @Nullable Integer iterations;

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "How many turns to look ahead (2). 0 judges without search.")
  public @Nullable Integer plies;

  @Mixin SeedOptions chance = new SeedOptions();

  public SearchOptions searchOptions() {
    return SearchOptions.of(time, iterations, plies, chance.threads, chance.seed);
  }

  /**
   * Returns the options for the review after a game, where the time was for the computer's moves.
   */
  SearchOptions withoutTime() {
    return SearchOptions.of(null, iterations, plies, chance.threads, chance.seed);
  }
}
