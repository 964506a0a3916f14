package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.Positional.Breadth;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.movegen.CrossChecks;
import java.util.SplittableRandom;

/** One thread's board, on which games go on from a position. The position's player has seat 0. */
final class Rollout {
  static final Breadth REPLY = new Breadth(3, 5);

  private final CrossChecks start;
  private final CrossChecks checks;
  private final Positional positional;
  private final Breadth breadth;

  Rollout(SearchRoot root, Breadth breadth) {
    this.start = root.checks;
    this.breadth = breadth;
    this.checks = new CrossChecks(start);
    this.positional = new Positional(start, root.knowledge);
  }

  Positional positional() {
    return positional;
  }

  /**
   * Deals what the position does not show, and makes the candidate. It ends the table's last game.
   */
  Game begin(Position position, Move candidate, SplittableRandom random) {
    checks.copyFrom(start);
    var game = new Game(checks, position, random);
    game.make(candidate);
    return game;
  }

  /** Makes the next move with an eye to the board. */
  void reply(Game game) {
    if (!game.isOver()) {
      game.make(positional.choose(checks, game.liveView(), breadth));
    }
  }

  /** Makes so many moves by equity, or as many as the game lasts. */
  void playOn(Game game, int moves) {
    for (int made = 0; made < moves && !game.isOver(); made++) {
      game.make(positional.evaluator().best(game).move());
    }
  }

  Prospect prospect(Game game) {
    if (game.isOver()) {
      return Prospect.ended(game.lead(0));
    }
    int moved = 1 - game.seat();
    Prospect theirs = positional.forecaster().prospect(game.aftermath(), game.lead(moved));
    return moved == 0 ? theirs : theirs.reversed();
  }
}
