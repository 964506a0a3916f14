package dev.rackql.internal.cli;

import dev.rackql.internal.games.Thinking;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How hard the computer thinks. */
final class ThinkingOptions {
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
      description = "How many turns to look ahead; else as time allows. 0 judges without search.")
  @Nullable Integer plies;

  @Mixin ChanceOptions chance = new ChanceOptions();

  Thinking thinking() {
    return Thinking.of(time, iterations, plies, chance.threads, chance.seed);
  }
}
