package dev.rackql.internal.cli.play;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for work that is random, or runs on several threads. */
public final class SeedOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes a run repeatable; else it is random.")
  public @Nullable Long seed;

  @Option(names = "--threads", paramLabel = "N", description = "How many threads; else one a core.")
  public @Nullable Integer threads;
}
