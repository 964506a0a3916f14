package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Puts games into the tables, each only once. A fuller record takes the place of an earlier one.
 */
final class GameStore {
  /** Who had the first event, and who did not. A nick that is exported has no spaces. */
  static final Field<String> FIRST_PLAYER = player(1);

  static final Field<String> SECOND_PLAYER = player(2);

  private final WriteTransaction tx;
  private final DSLContext sql;
  private final Catalog catalog;
  private final Players players;
  private final GameLexicons lexicons;
  private final OffsetDateTime now;

  /** What came of a record. */
  enum Outcome {
    NEW,
    KNOWN,
    REPLACED
  }

  /**
   * Where a game is.
   *
   * @param game the record, on the board that the game has
   * @param old the game as it was stored before; null for a new one
   * @param like an earlier one of the same players that begins as this does
   */
  record Placement(
      int id, Outcome outcome, Replay game, @Nullable StoredGame old, Optional<Integer> like) {}

  GameStore(WriteTransaction tx, OffsetDateTime now) {
    this.tx = tx;
    this.sql = tx.publicSql();
    this.catalog = tx.catalog();
    this.players = new Players(sql);
    this.lexicons = new GameLexicons(tx);
    this.now = now;
  }

  private static Field<String> player(int seatOfFirst) {
    return DSL.replace(
        DSL.when(GAMES.OPENER.eq(DSL.inline(seatOfFirst)), GAMES.PLAYER1).otherwise(GAMES.PLAYER2),
        DSL.inline(" "),
        DSL.inline("_"));
  }

  Placement put(Replay game, String text, String source, GameLexicon lexicon) {
    GameOutline outline = GameOutline.of(game);
    Map<Integer, GameOutline> similar = similar(outline, game);
    Optional<Map.Entry<Integer, GameOutline>> same = sameAmong(similar, outline);
    if (same.isPresent()) {
      int id = same.get().getKey();
      StoredGame old = StoredGame.read(List.of(id), sql).get(0);
      if (!similar.containsValue(outline)
          && GameOutline.BY_FULLNESS.compare(same.get().getValue(), outline) <= 0) {
        return new Placement(
            id, Outcome.REPLACED, replace(id, game, text, source, lexicon), old, Optional.empty());
      }
      if (old.lexicon().own() == null && !Stated.lexiconsIn(text).isEmpty()) {
        // Only this record tells what the game was played with.
        replace(id, old.replay(game.tiles()), old.text(), old.source(), lexicon);
      }
      return new Placement(id, Outcome.KNOWN, game, old, Optional.empty());
    }
    int id = add(game, text, source, lexicon, now);
    return new Placement(
        id,
        Outcome.NEW,
        game,
        null,
        similar.entrySet().stream()
            .filter(other -> other.getValue().beginsLike(outline))
            .map(Map.Entry::getKey)
            .findFirst());
  }

  private static Optional<Map.Entry<Integer, GameOutline>> sameAmong(
      Map<Integer, GameOutline> similar, GameOutline outline) {
    return similar.entrySet().stream()
        .filter(other -> other.getValue().isSameGameAs(outline))
        .max(Map.Entry.comparingByValue(GameOutline.BY_FULLNESS));
  }

  /**
   * The stored game that this is a record of: the one with just these events, or else the fullest.
   */
  Optional<StoredGame> find(Replay game) {
    GameOutline outline = GameOutline.of(game);
    Map<Integer, GameOutline> similar = similar(outline, game);
    return similar.entrySet().stream()
        .filter(other -> other.getValue().equals(outline))
        .findFirst()
        .or(() -> sameAmong(similar, outline))
        .map(same -> StoredGame.read(List.of(same.getKey()), sql).get(0));
  }

  /** Stores a game that is not here yet, and returns its id. */
  int add(Replay game, String text, String source, GameLexicon lexicon, OffsetDateTime added) {
    int id = sql.fetchSingle("values next value for public.game_ids").get(0, Integer.class);
    new GameRows(id, game, names(game)).insert(text, source, lexicon, catalog, added, sql);
    if (lexicon.needed(catalog).isPresent()) {
      lexicons.save(Map.of(id, lexicon));
    }
    return id;
  }

  /** The last game from that source with that description, which has the seed of its deal. */
  Optional<Integer> withDeal(String source, String description) {
    return sql.select(DSL.max(GAMES.ID))
        .from(GAMES)
        .where(GAMES.SOURCE.eq(source), GAMES.RECORD.contains(description + "\n"))
        .fetchOptional(0, Integer.class);
  }

  /**
   * The game keeps its id, its notes, and any lexicon or unusual board that it has. The turns that
   * are as they were keep their reviews, unless those were made for a game whose lexicon was not
   * known, and is not here. Returns the game as it is now stored.
   */
  Replay replace(int id, Replay game, String text, String source, GameLexicon stated) {
    StoredGame old = StoredGame.read(List.of(id), sql).get(0);
    GameOutline before = GameOutline.parse(old.outline());
    GameOutline after = GameOutline.of(game);
    boolean learnsLexicon = old.lexicon().own() == null;
    // Records seldom state their board and tiles, so the usual ones overrule none that were chosen.
    Equipment equipment =
        game.equipment().isDefault() ? old.equipment(game.tiles()) : game.equipment();
    boolean keepsReviews =
        old.equipment().equals(EquipmentText.write(equipment))
            && !(learnsLexicon && stated.needed(catalog).isPresent());
    GameRecord noted =
        withNotes(game.record(), old.replay(game.tiles()).record(), before.sharedWith(after));
    var whole = new Replay(noted, equipment);
    List<ReviewStore.Unsaved> kept =
        new ReviewStore(sql)
            .copies(id, whole, keepsReviews ? before.unchangedIn(after) : List.of());
    if (kept.size() < sql.fetchCount(TURNS, TURNS.GAME.eq(id).and(TURNS.JUDGED_WITH.isNotNull()))) {
      tx.markUndoable();
    }
    rewrite(
        id,
        whole,
        noted.equals(game.record()) ? text : GcgWriter.write(noted),
        source,
        learnsLexicon ? stated : old.lexicon(),
        kept);
    return whole;
  }

  /** With the earlier record's notes on the first so many events, where it has none of its own. */
  private static GameRecord withNotes(GameRecord record, GameRecord earlier, int shared) {
    List<GameRecord.Event> events = new ArrayList<>(record.events());
    for (int i = 0; i < Math.min(shared, Math.min(events.size(), earlier.events().size())); i++) {
      String note = earlier.events().get(i).note();
      if (events.get(i).note().isEmpty() && !note.equals(SavedGame.RESIGNED)) {
        events.set(i, events.get(i).withNote(note));
      }
    }
    return new GameRecord(record.players(), record.pragmas(), events);
  }

  /** Writes the game's rows anew, with these reviews. */
  void rewrite(
      int id,
      Replay game,
      String text,
      String source,
      GameLexicon lexicon,
      List<ReviewStore.Unsaved> reviews) {
    OffsetDateTime added =
        sql.select(GAMES.ADDED_AT).from(GAMES).where(GAMES.ID.eq(id)).fetchSingle().value1();
    GameRows.delete(List.of(id), sql);
    new GameRows(id, game, names(game)).insert(text, source, lexicon, catalog, added, sql);
    new ReviewStore(sql).save(reviews);
    lexicons.save(Map.of(id, lexicon));
  }

  private List<String> names(Replay game) {
    return game.record().players().stream().map(player -> players.of(player.nick())).toList();
  }

  /** A save from before the second player's first turn may not name them. */
  static boolean mayBeOneOpponent(String one, String other) {
    return one.equalsIgnoreCase(other) || one.matches("player[12]") || other.matches("player[12]");
  }

  /** The games of the same players that have the same first move, by id. */
  private Map<Integer, GameOutline> similar(GameOutline outline, Replay game) {
    List<String> names = names(game).stream().map(name -> name.replace(' ', '_')).toList();
    int opener = GameOutline.opener(game);
    Map<Integer, GameOutline> similar = new TreeMap<>();
    for (var other :
        sql.select(GAMES.ID, GAMES.EVENTS, SECOND_PLAYER)
            .from(GAMES)
            .where(GAMES.EVENTS.between(outline.key(), outline.key() + "~"))
            .and(FIRST_PLAYER.equalIgnoreCase(names.get(opener)))) {
      if (mayBeOneOpponent(other.value3(), names.get(1 - opener))) {
        similar.put(other.value1(), GameOutline.parse(other.value2()));
      }
    }
    return similar;
  }
}
