package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Puzzles.PUZZLES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Deletes games with their reviews, but not their study cards. Returns how many it deleted. */
public record DeleteGames(GameIds ids, boolean all) implements Request<Integer> {
  public DeleteGames {
    if (ids.isAll() != all) {
      throw BadInputException.of("Name the games to delete by their ids[, or else give {all}].");
    }
  }

  @Override
  public Integer run(Scope scope) {
    return scope.write(
        tx -> {
          DSLContext sql = tx.publicSql();
          List<Integer> games = ids.in(sql);
          if (!games.isEmpty()) {
            tx.markUndoable();
          }
          GameRows.delete(games, sql);
          RepeatedGames.mark(sql);
          sql.update(PUZZLES)
              .setNull(PUZZLES.GAME)
              .setNull(PUZZLES.TURN)
              .whereNotExists(DSL.selectOne().from(SEATS).where(SEATS.GAME.eq(PUZZLES.GAME)))
              .execute();
          return games.size();
        });
  }
}
