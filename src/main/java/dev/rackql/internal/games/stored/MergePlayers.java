package dev.rackql.internal.games.stored;

import static dev.rackql.internal.BadInputException.quote;
import static dev.rackql.internal.store.schema.tables.Nicknames.NICKNAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/**
 * Makes one player of several nicknames, in the stored games and in any that are imported later.
 *
 * @param name the name to keep, which may be a new one
 */
public record MergePlayers(String name, List<String> others)
    implements Request<MergePlayers.Report> {
  /** The merged player's name, number of games, and nicknames in the records. */
  public record Report(String player, int games, List<String> nicks) {}

  public MergePlayers {
    name = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    if (name.isEmpty()
        || name.length() > Limits.PLAYER_CHARS
        || name.chars().anyMatch(Character::isISOControl)) {
      throw BadInputException.of(
          "A player's name has from 1 to %s characters, on one line.", Limits.PLAYER_CHARS);
    }
  }

  @Override
  public Report run(Scope scope) {
    return scope.write(tx -> merge(tx.publicSql(), scope.caller()));
  }

  private Report merge(DSLContext sql, Messages messages) {
    var players = new Players(sql);
    List<String> merged = new ArrayList<>(others.stream().map(players::get).toList());
    // If the name is already one of a player's nicknames, their other nicknames are merged too.
    merged.add(players.of(name));
    Players.join(name, merged, merged, sql);
    Players.applyNicknames(sql);
    var games = sql.select(SEATS.GAME).from(SEATS).where(SEATS.PLAYER.eq(name)).groupBy(SEATS.GAME);
    int count = sql.fetchCount(games);
    List<String> onBothSides =
        games
            .having(DSL.countDistinct(SEATS.NICK).gt(1))
            .orderBy(SEATS.GAME)
            .fetch(SEATS.GAME, String.class);
    if (!onBothSides.isEmpty()) {
      messages.warn(
          "%s is now on both sides of game %s.[ {undo} parts them again.]",
          name, Counts.some(onBothSides));
    }
    RepeatedGames.markAndTell(sql, messages);
    return new Report(name, count, Players.nicksOf(name, sql));
  }

  /**
   * Lets merged nicknames stand alone again, and returns how many games changed. A player's name
   * stands for all of their nicknames.
   */
  public record Undo(List<String> names) implements Request<Integer> {
    @Override
    public Integer run(Scope scope) {
      return scope.write(
          tx -> {
            DSLContext sql = tx.publicSql();
            Condition named = NICKNAMES.NICK.in(names).or(NICKNAMES.PLAYER.in(names));
            if (sql.deleteFrom(NICKNAMES).where(named).execute() == 0) {
              throw BadInputException.of(
                  "Nothing was merged as %s.", quote(String.join(", ", names)));
            }
            int games = Players.applyNicknames(sql);
            RepeatedGames.mark(sql);
            return games;
          });
    }
  }
}
