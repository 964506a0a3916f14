package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.store.Batch;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Keeps the sums in {@code seats} true to the turns. */
final class Seats {
  static final Condition IS_TURN =
      TURNS.KIND.in(
          Stream.of(GameRecord.Kind.values())
              .filter(GameRecord.Kind::isTurn)
              .map(Choices::name)
              .toList());
  static final Condition IS_MISTAKE =
      TURNS.LOSS.gt(BigDecimal.ZERO).or(TURNS.WIN_LOSS.gt(BigDecimal.ZERO));

  static final Condition IS_RESIGNED = SEATS.FINISHED.isFalse().and(SEATS.RESULT.isNotNull());
  static final Condition IS_UNREVIEWED = SEATS.REVIEWED.lt(SEATS.TURNS);

  private Seats() {}

  static void warnOfUnreviewed(Condition seats, DSLContext sql, Progress progress) {
    int games =
        sql.select(DSL.countDistinct(SEATS.GAME))
            .from(SEATS)
            .where(seats, IS_UNREVIEWED)
            .fetchSingle()
            .value1();
    if (games > 0) {
      progress.warn(
          "%s still to be reviewed, with 'rackql games review'.",
          games == 1 ? "1 game is" : games + " games are");
    }
  }

  /** Not by FILTER, on which H2 can fail where a query has more aggregates than columns. */
  static Field<Integer> count(Condition rows) {
    return DSL.count(DSL.when(rows, DSL.inline(1)));
  }

  static void sum(List<Integer> games, DSLContext sql) {
    Map<Field<?>, Field<?>> sums = new LinkedHashMap<>();
    sums.put(SEATS.REVIEWED, DSL.count(TURNS.METHOD));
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
    Batch.update(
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
  }
}
