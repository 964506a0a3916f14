package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.MissedWords.MISSED_WORDS;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.store.Batch;
import dev.rackql.internal.words.Scope;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.TableField;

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
        draft -> {
          DSLContext sql = draft.publicSql();
          List<Integer> games = ids.in(sql);
          for (TableField<?, Integer> game :
              List.of(MISSED_WORDS.GAME, TURNS.GAME, SEATS.GAME, GAMES.ID)) {
            Batch.delete(
                sql, requireNonNull(game.getTable()), List.of(game), games.stream().map(List::of));
          }
          return "Deleted " + Counts.of(games.size(), "game") + ".";
        });
  }
}
