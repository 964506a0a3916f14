package dev.rackql.internal.cli.play;

import dev.rackql.internal.engine.board.ChallengeRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rule by which a game's plays are challenged. */
final class ChallengeOption {
  @Option(
      names = "--challenge",
      paramLabel = "RULE",
      description =
          "void, which refuses a phony (the default). Or a wrong challenge costs nothing (single),"
              + " a turn (double), or 5 or 10 points.")
  @Nullable String typed;

  ChallengeRule rule() {
    return typed == null ? ChallengeRule.VOID : ChallengeRule.parse(typed);
  }
}
