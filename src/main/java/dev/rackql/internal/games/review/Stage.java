package dev.rackql.internal.games.review;

import static dev.rackql.internal.store.schema.tables.Seats.SEATS;
import static dev.rackql.internal.store.schema.tables.Turns.TURNS;

import java.math.BigDecimal;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** A stage of the game, by the number of tiles in the bag, with its sums in {@code seats}. */
public record Stage(String name, Condition holds, Field<Integer> judged, Field<BigDecimal> loss) {
  public static final List<Stage> ALL =
      List.of(
          new Stage("early", TURNS.BAG.gt(50), SEATS.JUDGED_EARLY, SEATS.LOSS_EARLY),
          new Stage("middle", TURNS.BAG.between(15, 50), SEATS.JUDGED_MIDDLE, SEATS.LOSS_MIDDLE),
          new Stage("late", TURNS.BAG.between(1, 14), SEATS.JUDGED_LATE, SEATS.LOSS_LATE),
          new Stage("endgame", TURNS.BAG.eq(0), SEATS.JUDGED_ENDGAME, SEATS.LOSS_ENDGAME));

  public static final Stage WHOLE_GAME =
      new Stage(
          "game",
          DSL.trueCondition(),
          ALL.stream().map(Stage::judged).reduce(Field::plus).orElseThrow(),
          ALL.stream().map(Stage::loss).reduce(Field::plus).orElseThrow());

  /** Averages the loss over a group of seats. It is null if none of their turns was judged. */
  public Field<BigDecimal> lossATurn() {
    return DSL.sum(loss)
        .div(DSL.nullif(DSL.sum(judged), BigDecimal.ZERO))
        .cast(SQLDataType.DECIMAL(9, 2));
  }
}
