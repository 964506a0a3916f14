package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.tiles.TileSet;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/**
 * A row of {@code games}.
 *
 * @param players the players' names by seat, after any merging of nicknames
 * @param text the record as it was imported
 * @param outline the text of its {@link GameOutline}
 */
public record StoredGame(
    int id,
    String source,
    GameLexicon lexicon,
    List<String> players,
    String text,
    String equipment,
    String outline,
    OffsetDateTime added,
    GameOrigin origin) {

  /** Reads the games a page at a time, as the stream needs them. */
  public static Stream<StoredGame> read(List<Integer> ids, DSLContext sql) {
    return GameIds.pages(ids)
        .flatMap(
            page ->
                sql
                    .select(GAMES.fields())
                    .from(GAMES)
                    .where(GAMES.ID.in(page))
                    .orderBy(GAMES.ID)
                    .fetch(StoredGame::of)
                    .stream());
  }

  private static StoredGame of(org.jooq.Record row) {
    return new StoredGame(
        row.get(GAMES.ID),
        row.get(GAMES.SOURCE),
        GameLexicons.of(row),
        List.of(row.get(GAMES.PLAYER1), row.get(GAMES.PLAYER2)),
        row.get(GAMES.RECORD),
        row.get(GAMES.EQUIPMENT),
        row.get(GAMES.EVENTS),
        row.get(GAMES.ADDED_AT),
        GameOrigin.of(row));
  }

  public static StoredGame get(int id, DSLContext sql) {
    return read(List.of(id), sql)
        .findFirst()
        .orElseThrow(() -> BadInputException.of("There is no game %s.", id));
  }

  /** Returns a stored game as a position, with the rack, turn and equipment that were asked for. */
  public static GivenPosition position(int id, GivenPosition asked, Finder finder) {
    StoredGame game = get(id, finder.table().publicSql());
    var spec = new EquipmentSpec(asked.spec().board(), asked.spec().tiles(), game.equipment);
    return new GivenPosition(game.gcg(finder), asked.rack(), asked.turn(), spec);
  }

  /** Returns the game's board and tiles, for use with a lexicon that has the given tiles. */
  public Equipment equipment(TileSet own) {
    return EquipmentText.read(equipment, own);
  }

  public Replay replay(TileSet own) {
    Equipment used = equipment(own);
    return new Replay(Positions.record(text, () -> used), used);
  }

  /** Returns this record, ready to be stored again with the given lexicon. */
  GameStore.Incoming incoming(Replay game, GameLexicon newLexicon) {
    return new GameStore.Incoming(game, text, source, newLexicon, origin);
  }

  /** Returns the record as it was imported, with lines that name its lexicon, board and tiles. */
  public String gcg(Finder finder) {
    Replay game = replay(finder.tiles());
    return GcgWriter.restate(
        GcgReader.looksLike(text) && game.record().hasTotals() ? text : GcgWriter.complete(game),
        game,
        lexicon.toState(finder.table().catalog()));
  }
}
