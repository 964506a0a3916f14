package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import org.jspecify.annotations.Nullable;

/**
 * What a move leaves behind, before its player draws.
 *
 * @param theirLeave what the opponent kept on the turn before; null if that is not known
 * @param unseen the tiles in the bag and on the opponent's rack, their leave among them
 */
record Aftermath(CrossChecks checks, Rack leave, @Nullable Rack theirLeave, Rack unseen) {
  Aftermath {
    theirLeave = unseen.size() <= TileSet.RACK_SIZE ? unseen : theirLeave;
  }

  /** As the player sees it. */
  Aftermath hidden() {
    return new Aftermath(checks, leave, null, unseen);
  }

  boolean isEndgame() {
    return unseen.size() <= TileSet.RACK_SIZE;
  }

  int draws() {
    return Math.min(TileSet.RACK_SIZE - leave.size(), bagBefore());
  }

  /** How many tiles the draw leaves in the bag. */
  int bagSize() {
    return bagBefore() - draws();
  }

  private int bagBefore() {
    return Math.max(0, unseen.size() - TileSet.RACK_SIZE);
  }
}
