package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.model.Positional;
import dev.rackql.internal.engine.model.Positional.Breadth;
import dev.rackql.internal.engine.model.Prospect;
import dev.rackql.internal.engine.movegen.CrossChecks;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays games on from a position, on one thread's own board. The mover has seat 0. */
final class Rollout {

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

  /** Deals the unseen tiles and makes the candidate move. The previous game is overwritten. */
  Game begin(Position position, Move candidate, SplittableRandom random) {
    checks.copyFrom(start);
    var game = new Game(checks, position, random);
    game.make(candidate);
    return game;
  }

  /** Makes the next move, from as many as the breadth allows. It is null if the game is over. */
  @Nullable Move reply(Game game) {
    if (game.isOver()) {
      return null;
    }
    Move reply = positional.choose(checks, game.liveView(), breadth);
    game.make(reply);
    return reply;
  }

  /** Makes that many moves by equity, or fewer if the game ends. */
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
