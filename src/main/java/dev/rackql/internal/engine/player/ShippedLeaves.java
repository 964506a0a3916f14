package dev.rackql.internal.engine.player;

import dev.rackql.internal.Resources;
import dev.rackql.internal.tiles.TileSet;

/**
 * The values in the jar, which are read on first use. docs/player.md has the command that made
 * them.
 */
final class ShippedLeaves {
  static final Leaves ENGLISH =
      LeaveTable.unpack(
          TileSet.builtIn("english"), Resources.bytes("leaves/english.bin").orElseThrow());

  private ShippedLeaves() {}
}
