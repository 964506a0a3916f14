package dev.rackql.internal.games.stored;

import static dev.rackql.internal.BadInputException.quote;
import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Nicknames.NICKNAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.store.JdbcBatch;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Finds and renames the players of stored games. Their names ignore case. */
public final class Players {
  private final DSLContext sql;
  private final Map<String, String> merged = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Players(DSLContext sql) {
    this.sql = sql;
    merged.putAll(sql.selectFrom(NICKNAMES).fetchMap(NICKNAMES.NICK, NICKNAMES.PLAYER));
  }

  /** Returns the name that a nickname was merged into, or else the nickname itself. */
  String of(String nick) {
    return merged.getOrDefault(nick, nick);
  }

  /**
   * Finds a player by name, nickname or full name. Unless someone is called "me", that word means
   * the person who plays against the computer. Woogles leaves the punctuation out of the nicknames
   * in its records, so that is tried too.
   */
  private Optional<String> find(String typed) {
    String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    return only(SEATS.PLAYER.eq(of(name)))
        .or(() -> only(SEATS.NAME.equalIgnoreCase(name).and(SEATS.NAME.ne(""))))
        .or(() -> only(SEATS.PLAYER.eq(of(name.replaceAll("[._-]", "")))))
        .or(() -> name.equalsIgnoreCase("me") ? find(SavedGame.PERSONS_NICK) : Optional.empty());
  }

  private Optional<String> only(Condition seats) {
    List<String> names =
        sql.selectDistinct(SEATS.PLAYER).from(SEATS).where(seats).fetch(SEATS.PLAYER);
    return names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty();
  }

  String get(String typed) {
    return find(typed).orElseThrow(() -> unknown(typed));
  }

  private BadInputException unknown(String typed) {
    List<String> all =
        sql.select(SEATS.PLAYER)
            .from(SEATS)
            .groupBy(SEATS.PLAYER)
            .orderBy(DSL.count().desc(), SEATS.PLAYER)
            .fetch(SEATS.PLAYER);
    return all.isEmpty()
        ? BadInputException.of("No game is stored, so there is no player %s.", quote(typed))
        : BadInputException.of(
            "There is no player %s. The games have %s.", quote(typed), Counts.some(all));
  }

  /** Returns the condition that the column names this player, or no condition for null. */
  public static Condition is(@Nullable String typed, Field<String> column, DSLContext sql) {
    return typed == null ? DSL.noCondition() : column.eq(new Players(sql).get(typed));
  }

  /** Returns the player's nicknames as the records spell them. */
  public static List<String> nicksOf(String player, DSLContext sql) {
    return sql.selectDistinct(SEATS.NICK)
        .from(SEATS)
        .where(SEATS.PLAYER.eq(player))
        .orderBy(SEATS.NICK)
        .fetch(SEATS.NICK);
  }

  /** Gives one name to some nicknames, and to all the nicknames of some players. */
  static void join(String name, List<String> players, List<String> nicks, DSLContext sql) {
    sql.update(NICKNAMES).set(NICKNAMES.PLAYER, name).where(NICKNAMES.PLAYER.in(players)).execute();
    JdbcBatch.insertMissing(
        sql,
        NICKNAMES,
        List.of(NICKNAMES.fields()),
        List.of(NICKNAMES.NICK),
        nicks.stream().map(nick -> List.of(nick, name)));
  }

  /** Renames the players as {@code nicknames} now says, and returns how many games changed. */
  static int applyNicknames(DSLContext sql) {
    var players = new Players(sql);
    List<List<?>> changed = new ArrayList<>();
    for (var seat : sql.select(SEATS.NICK, SEATS.PLAYER, SEATS.GAME, SEATS.SEAT).from(SEATS)) {
      if (!players.of(seat.value1()).equals(seat.value2())) {
        changed.add(List.of(players.of(seat.value1()), seat.value3(), seat.value4()));
      }
    }
    JdbcBatch.update(
        sql, SEATS, List.of(SEATS.PLAYER), List.of(SEATS.GAME, SEATS.SEAT), changed.stream());
    JdbcBatch.update(
        sql, TURNS, List.of(TURNS.PLAYER), List.of(TURNS.GAME, TURNS.SEAT), changed.stream());
    for (int seat : List.of(1, 2)) {
      JdbcBatch.update(
          sql,
          GAMES,
          List.of(seat == 1 ? GAMES.PLAYER1 : GAMES.PLAYER2),
          List.of(GAMES.ID),
          changed.stream().filter(row -> row.get(2).equals(seat)).map(row -> row.subList(0, 2)));
    }
    return (int) changed.stream().map(row -> row.get(1)).distinct().count();
  }
}
