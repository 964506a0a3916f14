package dev.rackql.internal.games.stored;

import dev.rackql.internal.store.Draft;
import dev.rackql.internal.store.Upkeep;
import dev.rackql.internal.store.lexicon.Catalog;

/** Keeps the stored games true through every write. */
public final class GameUpkeep implements Upkeep {
  @Override
  public void follow(Draft draft, Catalog before) {
    new GameLexicons(draft).follow(before);
  }

  @Override
  public void upgrade(Draft draft, int from) {
    if (from < GamesUpgrade.MIGRATION) {
      new GamesUpgrade(draft).run();
    }
  }
}
