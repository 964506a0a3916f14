package dev.rackql.internal.games.stored;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Scope;
import java.util.List;
import org.jooq.DSLContext;

/** Takes stored games away, with their turns and reviews. Cards that they led to stay. */
public record DeleteGames(GameIds ids, boolean all) {
  public DeleteGames {
    if (ids.isAll() != all) {
      throw BadInputException.of("Name the games to delete by their ids[, or else give {all}].");
    }
  }

  /** Tells what it did. */
  public String run(Scope scope) {
    return scope.write(
        tx -> {
          DSLContext sql = tx.publicSql();
          List<Integer> games = ids.in(sql);
          if (!games.isEmpty()) {
            tx.markUndoable();
          }
          GameRows.delete(games, sql);
          RepeatedGames.mark(sql);
          return "Deleted " + Counts.of(games.size(), "game") + ".";
        });
  }
}
