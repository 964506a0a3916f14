package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.SeatCauses.SEAT_CAUSES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.review.Stage;
import dev.rackql.internal.store.JdbcBatch;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Sums each player's reviewed turns into {@code seats}, so that statistics need not read turns. */
public final class SeatTotals {
  static final Condition IS_TURN =
      TURNS.KIND.in(
          Stream.of(GameRecord.Kind.values())
              .filter(GameRecord.Kind::isTurn)
              .map(Choices::name)
              .toList());
  public static final Condition IS_MISTAKE =
      TURNS.LOSS.gt(BigDecimal.ZERO).or(TURNS.WIN_LOSS.gt(BigDecimal.ZERO));

  public static final Condition ENDED_EARLY =
      SEATS.FINISHED.isFalse().and(SEATS.RESULT.isNotNull());
  public static final Condition IS_UNREVIEWED = SEATS.REVIEWED.lt(SEATS.TURNS);

  private SeatTotals() {}

  public static void warnOfUnreviewed(Condition seats, Finder finder) {
    DSLContext sql = finder.table().publicSql();
    Messages messages = finder.caller();
    List<Integer> ids =
        sql.selectDistinct(SEATS.GAME).from(SEATS).where(seats, IS_UNREVIEWED).fetch(SEATS.GAME);
    Map<Integer, GameLexicon> lexicons = GameLexicons.read(GAMES.ID.in(ids), sql);
    int games =
        ids.size() - GameLexicons.warnOfNeeded(lexicons, finder.table().catalog(), messages);
    if (games > 0) {
      messages.warn(
          "%s still to be reviewed[, with `games review`].",
          games == 1 ? "1 game is" : games + " games are");
    }
  }

  /** Lists the distinct lexicons in a group of rows. */
  public static Field<String> judges(Field<String> lexicon, String between) {
    return DSL.field(
        "listagg(distinct {0}, {1}) within group (order by {0})",
        String.class, lexicon, DSL.inline(between));
  }

  /** Avoids FILTER, on which H2 can fail if a query has more aggregates than columns. */
  public static Field<Integer> count(Condition rows) {
    return DSL.count(DSL.when(rows, DSL.inline(1)));
  }

  static void sum(List<Integer> games, DSLContext sql) {
    Map<Field<?>, Field<?>> sums = new LinkedHashMap<>();
    sums.put(SEATS.REVIEWED, count(TURNS.JUDGED_WITH.isNotNull().andNot(TURNS.OUTDATED)));
    sums.put(SEATS.JUDGED_WITH, judges(TURNS.JUDGED_WITH, " and "));
    sums.put(SEATS.MISTAKES, count(IS_MISTAKE));
    sums.put(SEATS.BINGOS_FOUND, count(TURNS.BINGO.eq("found")));
    sums.put(SEATS.BINGOS_PLAYABLE, DSL.count(TURNS.BINGO));
    sums.put(SEATS.PHONIES, count(TURNS.PHONIES.isNotNull().or(TURNS.WITHDRAWN)));
    for (Stage stage : Stage.ALL) {
      sums.put(stage.judged(), DSL.count(DSL.when(stage.holds(), TURNS.LOSS)));
      sums.put(
          stage.loss(),
          DSL.coalesce(DSL.sum(DSL.when(stage.holds(), TURNS.LOSS)), BigDecimal.ZERO));
    }
    JdbcBatch.update(
        sql,
        SEATS,
        List.copyOf(sums.keySet()),
        List.of(SEATS.GAME, SEATS.SEAT),
        GameIds.pages(games)
            .flatMap(
                page ->
                    sql
                        .select(sums.values())
                        .select(TURNS.GAME, TURNS.SEAT)
                        .from(TURNS)
                        .where(TURNS.GAME.in(page))
                        .groupBy(TURNS.GAME, TURNS.SEAT)
                        .fetch(row -> row.intoList())
                        .stream()));
    GameIds.pages(games).forEach(page -> sumCauses(page, sql));
  }

  private static void sumCauses(List<Integer> games, DSLContext sql) {
    sql.deleteFrom(SEAT_CAUSES).where(SEAT_CAUSES.GAME.in(games)).execute();
    sql.insertInto(SEAT_CAUSES, SEAT_CAUSES.fields())
        .select(
            DSL.select(TURNS.GAME, TURNS.SEAT, TURNS.CAUSE, DSL.count(), DSL.sum(TURNS.LOSS))
                .from(TURNS)
                .where(TURNS.GAME.in(games), TURNS.CAUSE.isNotNull())
                .groupBy(TURNS.GAME, TURNS.SEAT, TURNS.CAUSE))
        .execute();
  }
}
