package dev.rackql.internal.cli;

import dev.rackql.internal.engine.player.Effort;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How hard the computer thinks. */
final class EffortOptions {
  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      order = 20,
      description = "How long to think about a move.")
  @Nullable Double time;

  @Option(
      names = "--iterations",
      paramLabel = "N",
      order = 21,
      description = "Think this far, in place of a time: with --seed, the result repeats.")
  @Nullable Integer iterations;

  @Option(
      names = "--plies",
      paramLabel = "N",
      order = 22,
      description = "How many turns a simulation looks ahead (2).")
  int plies = Effort.PLIES;

  @Mixin ChanceOptions chance = new ChanceOptions();

  Effort effort(Duration usual) {
    return new Effort(
        time != null ? Effort.seconds(time) : iterations == null ? usual : null,
        iterations,
        plies,
        chance.threads,
        chance.seed,
        () -> false);
  }
}
