package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.position.GameLexicon;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Stores a finished game against the computer, and returns its id. */
public record StoreMatch(Match match, String source) implements Request<Integer> {
  /** The source of a game that was played on the page, where it can be undone after its end. */
  public static final String FROM_THE_PAGE = "the page";

  @Override
  public Integer run(Scope scope) {
    if (!match.isOver()) {
      throw new BadInputException("The game is not over.");
    }
    var game = new Replay(match.record(), match.view().board().equipment());
    var incoming =
        new GameStore.Incoming(
            game,
            GcgWriter.write(game.record()),
            source,
            new GameLexicon(match.lexicon(), null),
            new GameOrigin(null, scope.now(), null, null));
    return scope.write(
        tx -> {
          var store = new GameStore(tx);
          StoredGame earlier =
              source.equals(FROM_THE_PAGE) ? withSameDeal(game, tx.publicSql()) : null;
          if (earlier == null) {
            return store.put(incoming, scope.now()).id();
          }
          if (!earlier.outline().equals(GameOutline.of(game).text())) {
            tx.markUndoable();
            store.replace(earlier, incoming);
          }
          return earlier.id();
        });
  }

  /** A game's description holds the seed of its deal, so it finds an earlier ending of the game. */
  private @Nullable StoredGame withSameDeal(Replay game, DSLContext sql) {
    String description = game.record().pragma("description") + "\n";
    Integer id =
        sql.select(DSL.max(GAMES.ID))
            .from(GAMES)
            .where(GAMES.SOURCE.eq(source), GAMES.RECORD.contains(description))
            .fetchOne(0, Integer.class);
    return id == null ? null : StoredGame.get(id, sql);
  }
}
