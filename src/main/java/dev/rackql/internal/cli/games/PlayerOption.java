package dev.rackql.internal.cli.games;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Narrows a command on stored games to one player. */
public final class PlayerOption {
  @Option(
      names = "--player",
      paramLabel = "P",
      description = "Only this player's. Against the computer, you are me.")
  public @Nullable String player;
}
