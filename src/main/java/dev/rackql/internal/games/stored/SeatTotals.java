package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static dev.rackql.internal.store.schema.tables.SeatCauses.SEAT_CAUSES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.ChallengeError;
import dev.rackql.internal.games.review.Stage;
import dev.rackql.internal.store.JdbcBatch;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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

  /** The seat of the player whose turn it was not. */
  public static final Field<Integer> OTHER_SEAT = DSL.inline(3).minus(TURNS.SEAT);

  /** A play about which the other player made an error that cost them points. */
  public static final Condition MISLED = TURNS.OPPONENT_LOSS.gt(DSL.inline(BigDecimal.ZERO));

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
    GameIds.pages(games).forEach(page -> countChallengeErrors(page, sql));
  }

  private static void countChallengeErrors(List<Integer> games, DSLContext sql) {
    Function<ChallengeError.Kind, Field<Integer>> errors =
        kind -> count(TURNS.OPPONENT_ERROR.eq(Choices.name(kind)));
    JdbcBatch.update(
        sql,
        SEATS,
        List.of(SEATS.LET_STAND, SEATS.LOST_CHALLENGES),
        List.of(SEATS.GAME, SEATS.SEAT),
        sql
            .select(
                errors.apply(ChallengeError.Kind.LET_STAND),
                errors.apply(ChallengeError.Kind.LOST_CHALLENGE),
                TURNS.GAME,
                OTHER_SEAT)
            .from(TURNS)
            .where(TURNS.GAME.in(games))
            .groupBy(TURNS.GAME, TURNS.SEAT)
            .fetch(row -> row.intoList())
            .stream());
  }

  private static void sumCauses(List<Integer> games, DSLContext sql) {
    sql.deleteFrom(SEAT_CAUSES).where(SEAT_CAUSES.GAME.in(games)).execute();
    var costs =
        DSL.select(TURNS.GAME, TURNS.SEAT, TURNS.CAUSE, TURNS.LOSS)
            .from(TURNS)
            .where(TURNS.GAME.in(games), TURNS.CAUSE.isNotNull())
            .unionAll(
                DSL.select(
                        TURNS.GAME,
                        OTHER_SEAT,
                        DSL.inline(Choices.name(Cause.CHALLENGE)),
                        TURNS.OPPONENT_LOSS)
                    .from(TURNS)
                    .where(TURNS.GAME.in(games), MISLED))
            .asTable("costs");
    List<Field<?>> keys = List.of(costs.fields(0, 1, 2));
    sql.insertInto(SEAT_CAUSES, SEAT_CAUSES.fields())
        .select(
            DSL.select(keys)
                .select(DSL.count(), DSL.sum(requireNonNull(costs.field(TURNS.LOSS))))
                .from(costs)
                .groupBy(keys))
        .execute();
  }
}
