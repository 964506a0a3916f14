package dev.rackql.internal.cli.play;

import dev.rackql.internal.games.position.EquipmentSpec;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which board and tiles a command plays with. */
public final class EquipmentOptions {
  @Option(
      names = "--board",
      paramLabel = "B",
      description = "standard, crossplay, wordfeud, wwf, super or a file.")
  @Nullable String board;

  @Option(
      names = "--tiles",
      paramLabel = "T",
      description =
          "A tile set, by name or from a file; else the game's, the board's or the lexicon's.")
  @Nullable String tiles;

  public EquipmentSpec spec() {
    return new EquipmentSpec(board, tiles);
  }
}
