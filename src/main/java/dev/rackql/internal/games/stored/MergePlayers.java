package dev.rackql.internal.games.stored;

import static dev.rackql.internal.BadInputException.quote;
import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.Nicknames.NICKNAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.JdbcBatch;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Makes one player of several nicknames, in the games that are stored and in those to come. */
public final class MergePlayers {
  private MergePlayers() {}

  /** The name may be a new one. Tells what it did. */
  public static String merge(String name, List<String> others, Scope scope) {
    String wanted = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    if (wanted.isEmpty()
        || wanted.length() > Limits.PLAYER_CHARS
        || wanted.chars().anyMatch(Character::isISOControl)) {
      throw BadInputException.of(
          "A player's name has from 1 to %s characters, on one line.", Limits.PLAYER_CHARS);
    }
    return scope.write(
        tx -> {
          DSLContext sql = tx.publicSql();
          var players = new Players(sql);
          List<String> gone = new ArrayList<>(others.stream().map(players::get).toList());
          // If the name is a nick of someone's, all of theirs come along.
          gone.add(players.of(wanted));
          Set<String> nicks = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
          nicks.addAll(gone);
          nicks.addAll(
              sql.select(NICKNAMES.NICK)
                  .from(NICKNAMES)
                  .where(NICKNAMES.PLAYER.in(gone))
                  .fetch(NICKNAMES.NICK));
          JdbcBatch.merge(
              sql,
              NICKNAMES,
              List.of(NICKNAMES.fields()),
              nicks.stream().map(nick -> List.of(nick, wanted)));
          rename(sql);
          warnOfSideEffects(wanted, sql, scope.caller());
          int games =
              sql.fetchCount(
                  sql.selectDistinct(SEATS.GAME).from(SEATS).where(SEATS.PLAYER.eq(wanted)));
          return "%s now has %s, as %s."
              .formatted(wanted, Counts.of(games, "game"), Counts.some(nicksOf(wanted, sql)));
        });
  }

  /** As the player's records have them. */
  public static List<String> nicksOf(String player, Scope scope) {
    return scope.read(finder -> nicksOf(player, finder.table().publicSql()));
  }

  private static List<String> nicksOf(String player, DSLContext sql) {
    return sql.selectDistinct(SEATS.NICK)
        .from(SEATS)
        .where(SEATS.PLAYER.eq(player))
        .orderBy(SEATS.NICK)
        .fetch(SEATS.NICK);
  }

  /** Each nick stands alone again. A player's name stands for all of their nicks. */
  public static String part(List<String> names, Scope scope) {
    return scope.write(
        tx -> {
          DSLContext sql = tx.publicSql();
          int nicks = 0;
          for (String name : names) {
            nicks +=
                sql.deleteFrom(NICKNAMES)
                    .where(NICKNAMES.NICK.eq(name).or(NICKNAMES.PLAYER.eq(name)))
                    .execute();
          }
          if (nicks == 0) {
            throw BadInputException.of(
                "Nothing was merged as %s.", quote(String.join(", ", names)));
          }
          int games = rename(sql);
          RepeatedGames.mark(sql);
          return "Put the records' own nicks back in " + Counts.of(games, "game") + ".";
        });
  }

  /** Returns how many games changed. */
  static int rename(DSLContext sql) {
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
    List<Field<?>> bySeat = List.of(GAMES.PLAYER1, GAMES.PLAYER2);
    for (int seat : List.of(1, 2)) {
      JdbcBatch.update(
          sql,
          GAMES,
          bySeat.subList(seat - 1, seat),
          List.of(GAMES.ID),
          changed.stream().filter(row -> row.get(2).equals(seat)).map(row -> row.subList(0, 2)));
    }
    return (int) changed.stream().map(row -> row.get(1)).distinct().count();
  }

  private static void warnOfSideEffects(String name, DSLContext sql, Messages messages) {
    List<String> alone =
        sql.select(SEATS.GAME)
            .from(SEATS)
            .where(SEATS.PLAYER.eq(name))
            .groupBy(SEATS.GAME)
            .having(DSL.countDistinct(SEATS.NICK).gt(1))
            .orderBy(SEATS.GAME)
            .fetch(SEATS.GAME, String.class);
    if (!alone.isEmpty()) {
      messages.warn(
          "%s is now on both sides of game %s.[ {undo} parts them again.]",
          name, Counts.some(alone));
    }
    List<String> repeated = RepeatedGames.mark(sql);
    if (!repeated.isEmpty()) {
      messages.tell(RepeatedGames.news(repeated));
    }
  }
}
