package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.RepeatedGames.REPEATED_GAMES;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.store.JdbcBatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jooq.DSLContext;

/**
 * Finds the games that are stored twice, so that the statistics count each once. An import stores
 * no game twice, but merging nicknames can reveal that two records are of the same game.
 */
final class RepeatedGames {
  private record Stored(int id, GameOutline outline, String opponent) {}

  private RepeatedGames() {}

  /** Fills {@code repeated_games} anew, and returns the ids that were not in it before. */
  static List<String> mark(DSLContext sql) {
    Map<Integer, Integer> repeated = new TreeMap<>();
    // Of the page's games with the same deal, only the latest counts.
    Map<String, Integer> latest = new HashMap<>();
    for (var game :
        sql.select(GAMES.ID, GAMES.RECORD)
            .from(GAMES)
            .where(GAMES.SOURCE.eq(StoreMatch.FROM_THE_PAGE))
            .orderBy(GAMES.ID.desc())) {
      String deal = Stated.pragmasIn(game.value2()).get("description");
      Integer later = deal == null ? null : latest.putIfAbsent(deal, game.value1());
      if (later != null) {
        repeated.put(game.value1(), later);
      }
    }
    Map<String, List<Stored>> alike = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (var game :
        sql.select(GAMES.ID, GAMES.EVENTS, GameStore.FIRST_PLAYER, GameStore.SECOND_PLAYER)
            .from(GAMES)
            .where(GAMES.ID.notIn(repeated.keySet()))
            .orderBy(GAMES.ID)) {
      GameOutline outline = GameOutline.parse(game.value2());
      alike
          .computeIfAbsent(outline.key() + game.value3(), key -> new ArrayList<>())
          .add(new Stored(game.value1(), outline, game.value4()));
    }
    alike.values().forEach(games -> findAmong(games, repeated));
    List<Integer> before = ids(sql);
    sql.deleteFrom(REPEATED_GAMES).execute();
    JdbcBatch.insert(
        sql,
        REPEATED_GAMES,
        List.of(REPEATED_GAMES.fields()),
        repeated.entrySet().stream().map(game -> List.of(game.getKey(), game.getValue())));
    return repeated.keySet().stream()
        .filter(id -> !before.contains(id))
        .map(String::valueOf)
        .toList();
  }

  /** Of the records of one game, the fullest counts. If they are equally full, the first does. */
  private static void findAmong(List<Stored> games, Map<Integer, Integer> repeated) {
    games.sort(Comparator.comparing(Stored::outline, GameOutline.BY_FULLNESS.reversed()));
    List<Stored> counted = new ArrayList<>();
    for (Stored game : games) {
      counted.stream()
          .filter(other -> GameStore.mayBeOneOpponent(other.opponent, game.opponent))
          .filter(other -> other.outline.isSameGameAs(game.outline))
          .findFirst()
          .ifPresentOrElse(other -> repeated.put(game.id, other.id), () -> counted.add(game));
    }
  }

  static List<Integer> ids(DSLContext sql) {
    return sql.select(REPEATED_GAMES.GAME).from(REPEATED_GAMES).fetch(REPEATED_GAMES.GAME);
  }

  static void markAndTell(DSLContext sql, Messages messages) {
    List<String> repeated = mark(sql);
    if (!repeated.isEmpty()) {
      messages.tell(
          "Game %s is another record of a stored game, so the statistics leave it out.",
          Counts.some(repeated));
    }
  }
}
