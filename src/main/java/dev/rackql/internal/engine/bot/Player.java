package dev.rackql.internal.engine.bot;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.OpenPlay;
import dev.rackql.internal.engine.game.Rulings;
import dev.rackql.internal.engine.movegen.CrossChecks;

/**
 * A computer player in a refereed game. It is shown only what a person in its seat would see, and
 * so never the other rack or the order of the bag. For one thread.
 */
public interface Player {
  /** {@code checks} are the game's, for the position's board. They must not be changed. */
  Move choose(CrossChecks checks, Position position, Rulings rulings, long seed);

  boolean challenges(OpenPlay play, Rulings rulings, long seed);
}
