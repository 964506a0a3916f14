package dev.rackql.internal.engine.equity;

import dev.rackql.internal.Resources;
import dev.rackql.internal.tiles.TileSet;

/** The values in the jar, read on first use. docs/board-and-player.md says how they were made. */
final class ShippedLeaves {
  static final Leaves ENGLISH =
      LeaveTable.unpack(
          TileSet.builtIn("english"), Resources.bytes("leaves/english.bin").orElseThrow());

  private ShippedLeaves() {}
}
