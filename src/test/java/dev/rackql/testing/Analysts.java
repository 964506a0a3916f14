package dev.rackql.testing;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.model.BoardModel;
import dev.rackql.internal.engine.model.Knowledge;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.tiles.TileSet;

/** Analysts that need no database. */
public final class Analysts {
  private Analysts() {}

  /** With what a new database would use for this equipment. */
  public static Analyst usual(Dawg lexicon, Equipment equipment) {
    return new Analyst(
        new Knowledge(lexicon, Leaves.usual(equipment.tiles()), BoardModel.usual(equipment)));
  }

  /** With the leave values and the model that ship. */
  public static Analyst english(Dawg lexicon) {
    return new Analyst(
        new Knowledge(lexicon, Leaves.usual(TileSet.builtIn("english")), BoardModel.shipped()));
  }
}
