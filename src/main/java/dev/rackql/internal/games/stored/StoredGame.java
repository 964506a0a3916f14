package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import org.jooq.DSLContext;

/**
 * A row of {@code games}.
 *
 * @param players by seat, under the names that their nicks were merged into
 * @param outline the text of its {@link GameOutline}
 */
public record StoredGame(
    int id,
    String source,
    GameLexicon lexicon,
    List<String> players,
    String text,
    String equipment,
    String outline) {

  static List<StoredGame> read(List<Integer> ids, DSLContext sql) {
    return sql.select(
            GAMES.ID,
            GAMES.SOURCE,
            GAMES.OWN_LEXICON,
            GAMES.GIVEN_LEXICON,
            GAMES.PLAYER1,
            GAMES.PLAYER2,
            GAMES.RECORD,
            GAMES.EQUIPMENT,
            GAMES.EVENTS)
        .from(GAMES)
        .where(GAMES.ID.in(ids))
        .orderBy(GAMES.ID)
        .fetch(
            row ->
                new StoredGame(
                    row.value1(),
                    row.value2(),
                    new GameLexicon(row.value3(), row.value4()),
                    List.of(row.value5(), row.value6()),
                    row.value7(),
                    row.value8(),
                    row.value9()));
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

  /**
   * For looking words up: the lexicon that reviewed it, or else the one that would, or else the
   * finder's own.
   */
  public Finder finder(Finder other) {
    Catalog catalog = other.table().catalog();
    return new ReviewStore(other.table().publicSql())
        .judges(id).stream()
            .flatMap(name -> catalog.find(name).stream())
            .findFirst()
            .or(() -> lexicon.judge(catalog))
            .map(judge -> other.on(judge.name()))
            .orElse(other);
  }

  /** With as much of its review as there is. */
  public ReviewedGame reviewed(Finder finder) {
    Replay game = replay(finder(finder).tiles());
    return new ReviewedGame(game, new ReviewStore(finder.table().publicSql()).of(id, game));
  }

  /** Whether it has got another lexicon since some of its turns were reviewed. */
  public boolean isOutdated(Finder finder) {
    return finder.table().publicSql().fetchExists(TURNS, TURNS.GAME.eq(id).and(TURNS.OUTDATED));
  }

  /** Which lexicon judged it, in sentences. Empty until one has, unless none can. */
  public String judgedWithText(Finder finder) {
    List<String> judges = new ReviewStore(finder.table().publicSql()).judges(id);
    if (judges.isEmpty()) {
      return lexicon
          .needed(finder.table().catalog())
          .map("It needs the lexicon %s, which is not installed."::formatted)
          .orElse("");
    }
    String names = String.join(" and ", judges);
    String own = lexicon.own();
    return "Judged with the lexicon "
        + names
        + (own == null || own.equalsIgnoreCase(names) ? "." : ", in place of " + own + ".");
  }

  /** The record as it came, with what it must state to be read as it was here. */
  public String gcg(Finder finder) {
    Replay game = replay(finder.tiles());
    return GcgWriter.restate(
        GcgReader.looksLike(text) && game.record().hasTotals() ? text : GcgWriter.complete(game),
        game,
        lexicon.toState(finder.table().catalog()));
  }
}
