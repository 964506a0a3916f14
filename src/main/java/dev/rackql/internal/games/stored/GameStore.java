package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.notation.EquipmentText;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.tiles.TileSet;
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

/** Stores each game only once. A fuller record of a game replaces the one that is stored. */
final class GameStore {
  /** The player who had the first event. Spaces are replaced, as they are in an exported record. */
  static final Field<String> FIRST_PLAYER = player(1);

  static final Field<String> SECOND_PLAYER = player(2);

  private final WriteTransaction tx;
  private final DSLContext sql;
  private final Catalog catalog;
  private final Players players;
  private final GameLexicons lexicons;

  /** A record that is to be stored, with its text and where it came from. */
  record Incoming(
      Replay game, String text, String source, GameLexicon lexicon, GameOrigin origin) {}

  /**
   * Where a record was stored.
   *
   * @param game the record, replayed on the board that the stored game has
   * @param old the game as it was stored before, or null for a new game
   * @param similarTo for a new game, an earlier one of the same players that begins the same way
   */
  record Placement(
      int id,
      ImportGames.Outcome outcome,
      Replay game,
      @Nullable StoredGame old,
      Optional<Integer> similarTo) {}

  GameStore(WriteTransaction tx) {
    this.tx = tx;
    this.sql = tx.publicSql();
    this.catalog = tx.catalog();
    this.players = new Players(sql);
    this.lexicons = new GameLexicons(tx);
  }

  private static Field<String> player(int seatOfFirst) {
    return DSL.replace(
        DSL.when(GAMES.OPENER.eq(DSL.inline(seatOfFirst)), GAMES.PLAYER1).otherwise(GAMES.PLAYER2),
        DSL.inline(" "),
        DSL.inline("_"));
  }

  Placement put(Incoming incoming, OffsetDateTime now) {
    Replay game = incoming.game();
    GameOutline outline = GameOutline.of(game);
    Map<Integer, GameOutline> similar = withSameOpening(outline, game);
    Map.Entry<Integer, GameOutline> same = fullestRecordOf(outline, similar).orElse(null);
    if (same == null) {
      Optional<Integer> like =
          similar.entrySet().stream()
              .filter(other -> other.getValue().beginsLike(outline))
              .map(Map.Entry::getKey)
              .findFirst();
      return new Placement(add(incoming, now), ImportGames.Outcome.NEW, game, null, like);
    }
    StoredGame old = StoredGame.get(same.getKey(), sql);
    if (!similar.containsValue(outline)
        && GameOutline.BY_FULLNESS.compare(same.getValue(), outline) <= 0) {
      return new Placement(
          old.id(), ImportGames.Outcome.REPLACED, replace(old, incoming), old, Optional.empty());
    }
    if (old.lexicon().own() == null && !Stated.lexiconsIn(incoming.text()).isEmpty()) {
      // The stored record stays, but only the new one says which lexicon the game was played with.
      replace(old, old.incoming(old.replay(game.tiles()), incoming.lexicon()));
    }
    learn(old.id(), incoming.origin(), game.tiles());
    return new Placement(old.id(), ImportGames.Outcome.KNOWN, game, old, Optional.empty());
  }

  private static Optional<Map.Entry<Integer, GameOutline>> fullestRecordOf(
      GameOutline outline, Map<Integer, GameOutline> stored) {
    return stored.entrySet().stream()
        .filter(other -> other.getValue().isSameGameAs(outline))
        .max(Map.Entry.comparingByValue(GameOutline.BY_FULLNESS));
  }

  /** Finds the stored record of this game: the one with the same events, or else the fullest. */
  Optional<StoredGame> find(Replay game) {
    GameOutline outline = GameOutline.of(game);
    Map<Integer, GameOutline> similar = withSameOpening(outline, game);
    return similar.entrySet().stream()
        .filter(other -> other.getValue().equals(outline))
        .findFirst()
        .or(() -> fullestRecordOf(outline, similar))
        .map(same -> StoredGame.get(same.getKey(), sql));
  }

  /** Stores a game that is not here yet, and returns its id. */
  int add(Incoming incoming, OffsetDateTime added) {
    int id = sql.fetchSingle("values next value for public.game_ids").get(0, Integer.class);
    new GameRows(id, incoming.game(), names(incoming.game())).insert(incoming, added, catalog, sql);
    if (incoming.lexicon().needed(catalog).isPresent()) {
      lexicons.save(Map.of(id, incoming.lexicon()));
    }
    return id;
  }

  /**
   * Replaces a game's record, and returns the game as it is now stored. The game keeps its id, its
   * notes, and any lexicon or unusual board that it has. Unchanged turns keep their reviews, unless
   * the new record is the first to name the game's lexicon, and that lexicon is not installed.
   */
  Replay replace(StoredGame old, Incoming incoming) {
    Replay game = incoming.game();
    GameOutline before = GameOutline.parse(old.outline());
    GameOutline after = GameOutline.of(game);
    boolean learnsLexicon = old.lexicon().own() == null;
    // Records seldom state their board and tiles, so the defaults never replace a choice.
    Equipment equipment =
        game.equipment().isDefault() ? old.equipment(game.tiles()) : game.equipment();
    boolean keepsReviews =
        old.equipment().equals(EquipmentText.write(equipment))
            && !(learnsLexicon && incoming.lexicon().needed(catalog).isPresent());
    GameRecord noted =
        withNotes(game.record(), old.replay(game.tiles()).record(), before.sharedWith(after));
    var whole = new Replay(noted, equipment);
    List<Integer> unchanged = keepsReviews ? before.unchangedIn(after) : List.of();
    var kept =
        new ReviewStore(sql)
            .copies(old.id(), whole, unchanged, old.id()).stream()
                .filter(review -> review.fits(whole))
                .toList();
    if (kept.size()
        < sql.fetchCount(TURNS, TURNS.GAME.eq(old.id()).and(TURNS.JUDGED_WITH.isNotNull()))) {
      tx.markUndoable();
    }
    String text = noted.equals(game.record()) ? incoming.text() : GcgWriter.write(noted);
    GameLexicon lexicon = learnsLexicon ? incoming.lexicon() : old.lexicon();
    rewrite(
        old,
        new Incoming(
            whole, text, incoming.source(), lexicon, old.origin().completedBy(incoming.origin())),
        kept);
    return whole;
  }

  /** Adds to a game what another copy tells of its origin, and returns whether that was news. */
  boolean learn(int id, GameOrigin told, TileSet tiles) {
    if (told.equals(GameOrigin.UNKNOWN)) {
      return false;
    }
    StoredGame old = StoredGame.get(id, sql);
    GameOrigin origin = old.origin().completedBy(told);
    if (!origin.equals(old.origin())) {
      Replay game = old.replay(tiles);
      List<Integer> turns = GameOutline.parse(old.outline()).turnNumbers();
      rewrite(
          old,
          new Incoming(game, old.text(), old.source(), old.lexicon(), origin),
          new ReviewStore(sql).copies(id, game, turns, id));
    }
    return !origin.equals(old.origin());
  }

  /** Copies the earlier record's notes to those of the shared events that have none. */
  private static GameRecord withNotes(GameRecord record, GameRecord earlier, int shared) {
    List<GameRecord.Event> events = new ArrayList<>(record.events());
    for (int i = 0; i < Math.min(shared, Math.min(events.size(), earlier.events().size())); i++) {
      String note = earlier.events().get(i).note();
      if (events.get(i).note().isEmpty() && note.lines().noneMatch(Notes.OF_THE_END::contains)) {
        events.set(i, events.get(i).withNote(note));
      }
    }
    return new GameRecord(record.players(), record.pragmas(), events);
  }

  /** Writes all of a game's rows again, with these reviews. */
  void rewrite(StoredGame old, Incoming incoming, List<ReviewStore.Unsaved> reviews) {
    GameRows.delete(List.of(old.id()), sql);
    new GameRows(old.id(), incoming.game(), names(incoming.game()))
        .insert(incoming, old.added(), catalog, sql);
    new ReviewStore(sql).save(reviews);
    lexicons.save(Map.of(old.id(), incoming.lexicon()));
  }

  private List<String> names(Replay game) {
    return game.record().players().stream().map(player -> players.of(player.nick())).toList();
  }

  /** A game that was saved before the second player's first turn may not name that player. */
  static boolean mayBeOneOpponent(String one, String other) {
    return one.equalsIgnoreCase(other) || one.matches("player[12]") || other.matches("player[12]");
  }

  /** Finds the games that have the same players and the same first move, by their ids. */
  private Map<Integer, GameOutline> withSameOpening(GameOutline outline, Replay game) {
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
