package dev.rackql.internal.cli.games;

import dev.rackql.internal.games.stored.GameIds;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Narrows a command on stored games to one player, or to the games played without help. */
public final class PlayerOption {
  @Option(
      names = "--player",
      paramLabel = "P",
      description = "Only this player's. Against the computer, you are me.")
  public @Nullable String player;

  @Option(names = "--unassisted", description = "Leave out the games played with hints or undo.")
  public boolean unassisted;

  public GameIds among(List<String> ids) {
    return new GameIds(ids, unassisted);
  }
}
