package dev.rackql.internal.cli.play;

import dev.rackql.internal.games.position.GivenPosition;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that complete a position: its turn in a game, its rack and its equipment. */
final class TurnOptions {
  @Option(names = "--rack", paramLabel = "R", description = "The rack of the player to move.")
  @Nullable String rack;

  @Option(
      names = "--turn",
      paramLabel = "N",
      description = "In a game, the position before turn N; else its end.")
  @Nullable Integer turn;

  @Mixin EquipmentOptions equipment = new EquipmentOptions();

  boolean isGiven() {
    return rack != null || turn != null;
  }

  GivenPosition of(@Nullable String text) {
    return new GivenPosition(text, rack, turn, equipment.spec());
  }
}
