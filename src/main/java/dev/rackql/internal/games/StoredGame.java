package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.words.Finder;
import java.util.List;
import org.jooq.DSLContext;

/**
 * A row of {@code games}.
 *
 * @param players by seat, under the names that their nicks were merged into
 */
public record StoredGame(
    int id, String source, String lexicon, List<String> players, String text, String equipment) {
  static List<StoredGame> read(List<Integer> ids, DSLContext sql) {
    return sql.select(
            GAMES.ID,
            GAMES.SOURCE,
            GAMES.LEXICON,
            GAMES.PLAYER1,
            GAMES.PLAYER2,
            GAMES.RECORD,
            GAMES.EQUIPMENT)
        .from(GAMES)
        .where(GAMES.ID.in(ids))
        .orderBy(GAMES.ID)
        .fetch(
            row ->
                new StoredGame(
                    row.value1(),
                    row.value2(),
                    row.value3(),
                    List.of(row.value4(), row.value5()),
                    row.value6(),
                    row.value7()));
  }

  public static StoredGame get(int id, Finder finder) {
    DSLContext sql = finder.table().publicSql();
    return read(List.of(id), sql).stream()
        .findFirst()
        .orElseThrow(() -> BadInputException.of("There is no game %s.", id));
  }

  /** For use with a lexicon that has these tiles. */
  Equipment equipment(TileSet own) {
    return EquipmentText.read(equipment, own);
  }

  Replay replay(TileSet own) {
    Equipment used = equipment(own);
    return new Replay(Positions.record(text, () -> used), used);
  }

  /** Its own lexicon if the database has that, and else the finder's. */
  WordTable judgedWith(Finder finder) {
    return finder
        .table()
        .catalog()
        .find(lexicon)
        .map(own -> finder.lexicon(own.name()))
        .orElse(finder.table());
  }

  /** The same, for looking words up. */
  public Finder finder(Finder other) {
    return new Finder(judgedWith(other), other::lexicon, other.progress());
  }

  /** With as much of its review as there is. */
  public ReviewedGame reviewed(Finder finder) {
    Replay game = replay(judgedWith(finder).tiles());
    return new ReviewedGame(game, new Verdicts(finder.table().publicSql()).of(id, game));
  }

  /** The record as it came, with what it must state to be read as it was here. */
  public String gcg(Finder finder) {
    Replay game = replay(finder.tiles());
    return GcgWriter.restate(
        GcgReader.looksLike(text) && game.record().hasTotals() ? text : GcgWriter.complete(game),
        game);
  }
}
