package dev.rackql.internal.engine.game;

import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import org.jspecify.annotations.Nullable;

/**
 * The position after a move, before its player draws new tiles.
 *
 * @param theirLeave what the opponent kept on the turn before; null if that is not known
 * @param unseen the tiles in the bag and on the opponent's rack, their leave among them
 */
public record Aftermath(CrossChecks checks, Rack leave, @Nullable Rack theirLeave, Rack unseen) {
  public Aftermath {
    theirLeave = unseen.size() <= TileSet.RACK_SIZE ? unseen : theirLeave;
  }

  /** The same position as the player sees it, without the opponent's leave. */
  public Aftermath hidden() {
    return new Aftermath(checks, leave, null, unseen);
  }

  public boolean isEndgame() {
    return unseen.size() <= TileSet.RACK_SIZE;
  }

  public int draws() {
    return Math.min(TileSet.RACK_SIZE - leave.size(), bagBefore());
  }

  /** How many tiles the draw leaves in the bag. */
  public int bagSize() {
    return bagBefore() - draws();
  }

  private int bagBefore() {
    return Math.max(0, unseen.size() - TileSet.RACK_SIZE);
  }
}
