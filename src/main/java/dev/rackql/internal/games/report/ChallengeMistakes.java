package dev.rackql.internal.games.report;

import static dev.rackql.internal.store.schema.tables.SeatCauses.SEAT_CAUSES;
import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import dev.rackql.internal.Choices;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.ChallengeError;
import dev.rackql.internal.games.stored.SeatTotals;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SelectConditionStep;
import org.jooq.impl.DSL;

/**
 * The errors in challenges, as rows of mistakes. Each is stored with the other player's play, so
 * that row is recast as the mistake of the player who answered it.
 */
final class ChallengeMistakes {
  private static final Condition LET_STAND =
      TURNS.OPPONENT_ERROR.eq(DSL.inline(Choices.name(ChallengeError.Kind.LET_STAND)));
  private static final Field<BigDecimal> NO_POINTS = DSL.inline(BigDecimal.ZERO);

  private ChallengeMistakes() {}

  /** The query has the given columns of {@code turns}, and may test those of {@code seats}. */
  static SelectConditionStep<org.jooq.Record> select(List<Field<?>> columns) {
    Map<Field<?>, Field<?>> cells = cells();
    return DSL.select(
            columns.stream()
                .map(column -> cells.getOrDefault(column, DSL.inline((Object) null)))
                .toList())
        .from(SEAT_CAUSES)
        // Left joins keep H2 from starting with turns, of which it would read every row.
        .leftJoin(SEATS)
        .on(SEATS.GAME.eq(SEAT_CAUSES.GAME), SEATS.SEAT.eq(SEAT_CAUSES.SEAT))
        .leftJoin(TURNS)
        .on(TURNS.GAME.eq(SEAT_CAUSES.GAME), SEAT_CAUSES.SEAT.eq(SeatTotals.OTHER_SEAT))
        .where(SEAT_CAUSES.CAUSE.eq(DSL.inline(Choices.name(Cause.CHALLENGE))), SeatTotals.MISLED);
  }

  private static Map<Field<?>, Field<?>> cells() {
    Map<Field<?>, Field<?>> cells = new HashMap<>();
    List.of(TURNS.GAME, TURNS.TURN, TURNS.JUDGED_WITH).forEach(same -> cells.put(same, same));
    List.of(TURNS.RACK, TURNS.LEAVE, TURNS.BEST_LEAVE)
        .forEach(none -> cells.put(none, DSL.inline("")));
    List.of(TURNS.SCORE, TURNS.BEST_SCORE).forEach(none -> cells.put(none, DSL.inline(0)));
    cells.put(TURNS.SEAT, SEATS.SEAT);
    cells.put(TURNS.PLAYER, SEATS.PLAYER);
    cells.put(TURNS.KIND, TURNS.OPPONENT_ERROR);
    cells.put(
        TURNS.MOVE,
        either(
            DSL.concat(DSL.inline("let "), TURNS.MOVE, DSL.inline(" stand")),
            DSL.concat(DSL.inline("challenge "), TURNS.MOVE)));
    cells.put(TURNS.BEST, either(DSL.inline("challenge"), DSL.inline("accept")));
    cells.put(TURNS.WITHDRAWN, DSL.inline(false));
    cells.put(TURNS.CAUSE, DSL.inline(Choices.name(Cause.CHALLENGE)));
    cells.put(TURNS.LOSS, TURNS.OPPONENT_LOSS);
    cells.put(TURNS.LOSS_SCORE, either(NO_POINTS, TURNS.OPPONENT_LOSS));
    cells.put(TURNS.LOSS_LEAVE, NO_POINTS);
    cells.put(TURNS.LOSS_REST, either(TURNS.OPPONENT_LOSS, NO_POINTS));
    cells.put(
        TURNS.WHY,
        either(
            DSL.concat(
                DSL.inline("The lexicon lacks "),
                DSL.replace(TURNS.PHONIES, DSL.inline(" "), DSL.inline(" and ")),
                DSL.inline(", so a challenge would have taken the play off.")),
            DSL.inline("The play was acceptable, so the challenge earned it a bonus.")));
    return cells;
  }

  private static <T> Field<T> either(Field<T> ifLetStand, Field<T> ifLost) {
    return DSL.when(LET_STAND, ifLetStand).otherwise(ifLost);
  }
}
