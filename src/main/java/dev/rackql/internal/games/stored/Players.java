package dev.rackql.internal.games.stored;

import static dev.rackql.internal.BadInputException.quote;
import static dev.rackql.internal.store.schema.tables.Nicknames.NICKNAMES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.games.play.SavedGame;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The names of the players in stored games, which ignore case. */
final class Players {
  private final DSLContext sql;
  private final Map<String, String> merged = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Players(DSLContext sql) {
    this.sql = sql;
    merged.putAll(sql.selectFrom(NICKNAMES).fetchMap(NICKNAMES.NICK, NICKNAMES.PLAYER));
  }

  /** The name that a nick was merged into, or else the nick itself. */
  String of(String nick) {
    return merged.getOrDefault(nick, nick);
  }

  /**
   * By a name, a nick or a full name. Unless someone is called "me", that is who plays the
   * computer.
   */
  Optional<String> find(String typed) {
    String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    return only(SEATS.PLAYER.eq(of(name)))
        .or(() -> only(SEATS.NAME.equalIgnoreCase(name).and(SEATS.NAME.ne(""))))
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

  /** That the column names this player; always true for null. */
  static Condition is(@Nullable String typed, Field<String> column, DSLContext sql) {
    return typed == null ? DSL.noCondition() : column.eq(new Players(sql).get(typed));
  }
}
