package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.store.WriteTransaction;
import java.util.Optional;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Stores a game from the Board view. It replaces an earlier version, which has the same {@code #id}
 * or is the record that was opened, unless that version only goes further.
 *
 * @param opened the record before any correction, if the game came from a file
 */
public record StoreFollowed(String text, Equipment equipment, @Nullable Replay opened)
    implements Request<StoreFollowed.Stored> {
  private static final String SOURCE = "the Board view";

  /** The game's id among the stored games, and what became of the record. */
  public record Stored(int id, ImportGames.Outcome outcome) {}

  @Override
  public Stored run(Scope scope) {
    var game = new Replay(GcgReader.parse(text), equipment);
    if (game.turns().isEmpty()) {
      throw new BadInputException("The game has no turn yet.");
    }
    return scope.write(
        tx -> {
          var store = new GameStore(tx);
          var incoming =
              new GameStore.Incoming(
                  game, text, SOURCE, GameLexicon.statedIn(text, tx.catalog()), GameOrigin.UNKNOWN);
          StoredGame earlier =
              withSameId(game, tx)
                  .or(() -> Optional.ofNullable(opened).flatMap(store::find))
                  .orElse(null);
          if (earlier == null) {
            GameStore.Placement placed = store.put(incoming, scope.now());
            return new Stored(placed.id(), placed.outcome());
          }
          if (addsNothing(game, earlier)) {
            tx.abandon();
            return new Stored(earlier.id(), ImportGames.Outcome.KNOWN);
          }
          tx.markUndoable();
          store.replace(earlier, incoming);
          return new Stored(earlier.id(), ImportGames.Outcome.REPLACED);
        });
  }

  private static Optional<StoredGame> withSameId(Replay game, WriteTransaction tx) {
    String line = "#id " + game.record().pragma("id") + "\n";
    return Optional.ofNullable(
            tx.publicSql()
                .select(DSL.max(GAMES.ID))
                .from(GAMES)
                .where(GAMES.SOURCE.eq(SOURCE), GAMES.RECORD.contains(line))
                .fetchOne(0, Integer.class))
        .map(id -> StoredGame.get(id, tx.publicSql()));
  }

  /** Whether the stored game is the same, or has the same turns and then more. */
  private static boolean addsNothing(Replay game, StoredGame earlier) {
    Replay stored = earlier.replay(game.tiles());
    GameOutline ours = GameOutline.of(game);
    GameOutline theirs = GameOutline.of(stored);
    boolean stopsEarly =
        game.turns().size() < stored.turns().size()
            && ours.sharedWith(theirs) == ours.events().size();
    return stopsEarly
        || (ours.equals(theirs) && game.record().players().equals(stored.record().players()));
  }
}
