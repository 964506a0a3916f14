package dev.rackql.internal.cli.games;

import dev.rackql.internal.games.review.Cause;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Keeps a command to the mistakes of one cause. */
public final class CauseOption {
  @Option(
      names = "--cause",
      paramLabel = "C",
      description =
          "Only mistakes of this cause: phony, challenge, word, spot, leave, board or endgame.")
  @Nullable String cause;

  public @Nullable Cause cause() {
    return cause == null ? null : Cause.parse(cause);
  }
}
