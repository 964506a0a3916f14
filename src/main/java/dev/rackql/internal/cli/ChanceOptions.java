package dev.rackql.internal.cli;

import dev.rackql.internal.engine.player.Effort;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** For work that is random, or parallel. */
final class ChanceOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 30,
      description = "Makes a run repeatable; else it is random.")
  long seed = ThreadLocalRandom.current().nextLong(1_000_000_000);

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 31,
      description = "How many threads; else one a core.")
  int threads = Math.min(Effort.MOST_THREADS, Runtime.getRuntime().availableProcessors());

  int threads() {
    return Effort.checkThreads(threads);
  }
}
