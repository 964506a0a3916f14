package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.StandIns.STAND_INS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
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
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.TableField;
import org.jooq.impl.DSL;

/** Updates the stored games and their reviews when lexicons are imported, deleted or chosen. */
final class GameLexicons {
  private final DSLContext sql;
  private final Catalog catalog;

  GameLexicons(WriteTransaction tx) {
    this.sql = tx.publicSql();
    this.catalog = tx.catalog();
  }

  /** Reads the lexicons of the games that meet the condition, by the games' ids. */
  static Map<Integer, GameLexicon> read(Condition games, DSLContext sql) {
    return sql.select(GAMES.ID, GAMES.OWN_LEXICON, GAMES.GIVEN_LEXICON)
        .from(GAMES)
        .where(games)
        .orderBy(GAMES.ID)
        .fetchMap(GAMES.ID, GameLexicons::of);
  }

  static GameLexicon of(org.jooq.Record game) {
    return new GameLexicon(game.get(GAMES.OWN_LEXICON), game.get(GAMES.GIVEN_LEXICON));
  }

  /** Maps the name of a missing lexicon, in any case, to the lexicon that stands in for it. */
  Map<String, String> standIns() {
    Map<String, String> standIns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    standIns.putAll(sql.selectFrom(STAND_INS).fetchMap(STAND_INS.NAMED, STAND_INS.LEXICON));
    return standIns;
  }

  /** Follows a change of lexicons. One that was just imported replaces its stand-in. */
  void follow(Catalog before) {
    if (before.names().equals(catalog.names())
        && before.get(null).name().equals(catalog.get(null).name())) {
      return;
    }
    List<String> arrived =
        catalog.names().stream().filter(name -> before.find(name).isEmpty()).toList();
    sql.deleteFrom(STAND_INS).where(STAND_INS.NAMED.in(arrived)).execute();
    Map<Integer, GameLexicon> changed = new TreeMap<>();
    for (var game : read(DSL.noCondition(), sql).entrySet()) {
      GameLexicon lexicon = game.getValue();
      if (lexicon.isOwnInstalled(catalog) && !lexicon.isOwnInstalled(before)) {
        changed.put(game.getKey(), new GameLexicon(lexicon.own(), null));
      } else if (!lexicon
          .judge(before)
          .map(Lexicon::name)
          .equals(lexicon.judge(catalog).map(Lexicon::name))) {
        changed.put(game.getKey(), lexicon);
      }
    }
    save(changed);
  }

  /**
   * Changes a lexicon's name wherever a game has it. A game whose record gives the new name has so
   * far had a stand-in, so its review stays outdated.
   */
  void rename(String from, String to) {
    var keeping = DSL.select(GAMES.ID).from(GAMES).where(GAMES.OWN_LEXICON.isDistinctFrom(to));
    replace(TURNS.JUDGED_WITH, from, to, TURNS.GAME.in(keeping));
    replace(SEATS.JUDGED_WITH, from, to, SEATS.GAME.in(keeping));
    Stream.of(GAMES.LEXICON, GAMES.OWN_LEXICON, GAMES.GIVEN_LEXICON, STAND_INS.LEXICON)
        .forEach(column -> replace(column, from, to, DSL.noCondition()));
  }

  private void replace(TableField<?, String> column, String from, String to, Condition rows) {
    sql.update(requireNonNull(column.getTable()))
        .set(column, to)
        .where(column.eq(from), rows)
        .execute();
  }

  /** Saves games' lexicons, and marks the turns that now cannot be judged or are outdated. */
  void save(Map<Integer, GameLexicon> games) {
    JdbcBatch.update(
        sql,
        GAMES,
        List.of(GAMES.LEXICON, GAMES.OWN_LEXICON, GAMES.GIVEN_LEXICON),
        List.of(GAMES.ID),
        games.entrySet().stream().map(game -> cells(game.getKey(), game.getValue())));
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

  private List<?> cells(int game, GameLexicon lexicon) {
    return Arrays.asList(lexicon.name(catalog), lexicon.own(), lexicon.given(), game);
  }

  /** Warns of the games whose lexicons are not installed, and returns how many those are. */
  static int warnOfNeeded(Map<Integer, GameLexicon> games, Catalog catalog, Messages messages) {
    Map<String, List<Integer>> needed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    games.forEach(
        (id, lexicon) ->
            lexicon
                .needed(catalog)
                .ifPresent(name -> needed.computeIfAbsent(name, key -> new ArrayList<>()).add(id)));
    needed.forEach(
        (name, ids) ->
            messages.warn(
                "%s not judged, as the lexicon %s is not installed. Import it, or choose a"
                    + " stand-in.[ The commands are `lexicon import` and `games lexicon NAME {for}"
                    + " %s`.]",
                ids.size() == 1 ? "game " + ids.get(0) + " is" : ids.size() + " games are",
                name,
                name.matches("[\\w.-]+") ? name : "LEXICON"));
    return needed.values().stream().mapToInt(List::size).sum();
  }

  static void warnOfOtherLetters(String lexicon, List<String> games, Messages messages) {
    if (!games.isEmpty()) {
      messages.warn(
          "%s lacks the letters of game %s, which is left as it was.", lexicon, Counts.some(games));
    }
  }
}
