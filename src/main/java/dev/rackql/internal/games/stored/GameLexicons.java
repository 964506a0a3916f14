package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.StandIns.STAND_INS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Messages;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.store.JdbcBatch;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jooq.DSLContext;

/** Keeps the stored games and their reviews true to their lexicons, as those come and go. */
final class GameLexicons {
  private final DSLContext sql;
  private final Catalog catalog;

  GameLexicons(WriteTransaction tx) {
    this.sql = tx.publicSql();
    this.catalog = tx.catalog();
  }

  /** Every game's, by its id. */
  Map<Integer, GameLexicon> all() {
    return sql.select(GAMES.ID, GAMES.OWN_LEXICON, GAMES.GIVEN_LEXICON)
        .from(GAMES)
        .orderBy(GAMES.ID)
        .fetchMap(GAMES.ID, row -> new GameLexicon(row.value2(), row.value3()));
  }

  /** By the name that they stand in for, in any case. */
  Map<String, String> standIns() {
    Map<String, String> standIns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    standIns.putAll(sql.selectFrom(STAND_INS).fetchMap(STAND_INS.NAMED, STAND_INS.LEXICON));
    return standIns;
  }

  /** A lexicon that has arrived takes its games back from their stand-ins. */
  void follow(Catalog before) {
    if (before.names().equals(catalog.names())
        && before.get(null).name().equals(catalog.get(null).name())) {
      return;
    }
    List<String> arrived =
        catalog.names().stream().filter(name -> before.find(name).isEmpty()).toList();
    sql.deleteFrom(STAND_INS).where(STAND_INS.NAMED.in(arrived)).execute();
    Map<Integer, GameLexicon> changed = new TreeMap<>();
    all()
        .forEach(
            (game, lexicon) -> {
              boolean hasArrived =
                  lexicon.isOwnInstalled(catalog) && !lexicon.isOwnInstalled(before);
              if (hasArrived) {
                changed.put(game, new GameLexicon(lexicon.own(), null));
              } else if (!lexicon
                  .judge(before)
                  .map(Lexicon::name)
                  .equals(lexicon.judge(catalog).map(Lexicon::name))) {
                changed.put(game, lexicon);
              }
            });
    save(changed);
  }

  /** Marks the turns that cannot be judged now, and the reviews that are due again. */
  void save(Map<Integer, GameLexicon> games) {
    JdbcBatch.update(
        sql,
        GAMES,
        List.of(GAMES.LEXICON, GAMES.OWN_LEXICON, GAMES.GIVEN_LEXICON),
        List.of(GAMES.ID),
        games.entrySet().stream()
            .map(
                game ->
                    Arrays.asList(
                        game.getValue().name(catalog),
                        game.getValue().own(),
                        game.getValue().given(),
                        game.getKey())));
    // A game that follows the default lexicon always has one, and any review will do for it.
    List<Integer> named =
        games.keySet().stream()
            .filter(game -> requireNonNull(games.get(game)).own() != null)
            .toList();
    for (List<Integer> page : GameIds.pages(named).toList()) {
      List<List<?>> marked = new ArrayList<>();
      for (var turn :
          sql.select(TURNS.GAME, TURNS.TURN, TURNS.JUDGED_WITH, TURNS.METHOD, TURNS.OUTDATED)
              .from(TURNS)
              .where(TURNS.GAME.in(page), SeatTotals.IS_TURN)) {
        GameLexicon lexicon = requireNonNull(games.get(turn.value1()));
        String judge = turn.value3();
        String method =
            judge != null
                ? turn.value4()
                : lexicon
                    .needed(catalog)
                    .map(name -> TurnReview.needing(name).method())
                    .orElse(null);
        boolean outdated = judge != null && lexicon.outdates(judge, catalog);
        if (!Objects.equals(method, turn.value4()) || outdated != turn.value5()) {
          marked.add(Arrays.asList(method, outdated, turn.value1(), turn.value2()));
        }
      }
      JdbcBatch.update(
          sql,
          TURNS,
          List.of(TURNS.METHOD, TURNS.OUTDATED),
          List.of(TURNS.GAME, TURNS.TURN),
          marked.stream());
      SeatTotals.sum(marked.stream().map(row -> (Integer) row.get(2)).distinct().toList(), sql);
    }
  }

  /** Tells of the two ways out. The games' ids go by the lexicon that they need. */
  static void warnOfNeeded(Map<String, List<Integer>> needed, Messages messages) {
    needed.forEach(
        (name, games) ->
            messages.warn(
                "%s not judged, as the lexicon %s is not installed. Import it, or choose a"
                    + " stand-in.[ The commands are `lexicon import` and `games lexicon NAME {for}"
                    + " %s`.]",
                games.size() == 1 ? "game " + games.get(0) + " is" : games.size() + " games are",
                name,
                name.matches("[\\w.-]+") ? name : "LEXICON"));
  }
}
