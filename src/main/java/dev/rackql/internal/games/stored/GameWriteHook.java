package dev.rackql.internal.games.stored;

import dev.rackql.internal.store.WriteHook;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;

/** Updates the stored games when a write changes the lexicons or upgrades the database. */
public final class GameWriteHook implements WriteHook {
  @Override
  public void follow(WriteTransaction tx, Catalog before) {
    new GameLexicons(tx).follow(before);
  }

  @Override
  public void handOver(WriteTransaction tx, String from, String to) {
    new GameLexicons(tx).rename(from, to);
  }

  @Override
  public void upgrade(WriteTransaction tx, int from) {
    if (from < GamesUpgrade.MIGRATION) {
      new GamesUpgrade(tx).run();
    }
    if (from < ExplainUpgrade.MIGRATION) {
      new ExplainUpgrade(tx).run();
    }
  }
}
