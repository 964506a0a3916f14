package dev.rackql.internal.games.review;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.rows.Rows;
import java.util.Map;

/**
 * Lists the events of a recorded game, and scores each play again.
 *
 * @param cgp whether to add the position before each event
 */
public record ReplayRequest(String gcg, EquipmentSpec spec, boolean cgp)
    implements Request.Reading {
  @Override
  public Rows answer(Finder usual) {
    Replay game = replay(gcg, spec, usual.orNamed(Positions.lexiconNamedIn(gcg)));
    return ReplayRows.of(new ReviewedGame(game, Map.of()), null, cgp);
  }

  /** Replays a record, and warns wherever it disagrees with the rules. */
  static Replay replay(String gcg, EquipmentSpec spec, Finder finder) {
    Replay game = new Positions(finder, spec).replay(gcg);
    game.warnings().forEach(warning -> finder.caller().warn("%s", warning));
    return game;
  }
}
