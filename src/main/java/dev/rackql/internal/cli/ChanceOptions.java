package dev.rackql.internal.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For work that is random, or parallel. */
final class ChanceOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes a run repeatable; else it is random.")
  @Nullable Long seed;

  @Option(names = "--threads", paramLabel = "N", description = "How many threads; else one a core.")
  @Nullable Integer threads;
}
