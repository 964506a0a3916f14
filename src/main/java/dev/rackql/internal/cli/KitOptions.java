package dev.rackql.internal.cli;

import dev.rackql.internal.games.Kit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which board and tiles a command plays with. */
final class KitOptions {
  @Mixin BoardOption board = new BoardOption();

  @Option(
      names = "--tiles",
      paramLabel = "T",
      description =
          "A tile set, by name or from a file; else the game's, the board's or the lexicon's.")
  @Nullable String tiles;

  Kit kit() {
    return new Kit(board.name, tiles);
  }
}
