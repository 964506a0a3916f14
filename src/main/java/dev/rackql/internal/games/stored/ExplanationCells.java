package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Turns.TURNS;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.TurnReview;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;

/** Writes and reads the columns of {@code turns} that explain a mistake. */
public final class ExplanationCells {
  static final List<Field<?>> COLUMNS =
      List.of(
          TURNS.LOSS_SCORE,
          TURNS.LOSS_LEAVE,
          TURNS.LOSS_REST,
          TURNS.CAUSE,
          TURNS.WHY,
          TURNS.LEAVE,
          TURNS.BEST_LEAVE,
          TURNS.UNKNOWN_WORD,
          TURNS.OPENED,
          TURNS.REPLY,
          TURNS.LINE,
          TURNS.BEST_LINE);

  private static final int PARTS = 3;

  private ExplanationCells() {}

  /** The parts of a loss of nothing are 0, so that they sum to the loss in every row. */
  static List<@Nullable Object> of(TurnReview review) {
    Explanation why = review.explanation();
    if (why == null) {
      List<@Nullable Object> cells = new ArrayList<>(Collections.nCopies(COLUMNS.size(), null));
      if (review.loss() != null && !review.isMistake()) {
        Collections.fill(cells.subList(0, PARTS), BigDecimal.ZERO);
      }
      return cells;
    }
    Explanation.Opening opening = why.opening();
    return Arrays.asList(
        why.parts().score(),
        why.parts().leave(),
        why.parts().rest(),
        Choices.name(why.cause()),
        why.why(),
        why.played().leave(),
        why.best().leave(),
        why.unknownWord(),
        opening == null ? null : opening.place(),
        opening == null ? null : opening.reply(),
        why.played().line().isEmpty() ? null : why.played().line(),
        why.best().line().isEmpty() ? null : why.best().line());
  }

  public static @Nullable Explanation read(org.jooq.Record row) {
    if (row.get(TURNS.CAUSE) == null) {
      return null;
    }
    String opened = row.get(TURNS.OPENED);
    return new Explanation(
        Cause.parse(row.get(TURNS.CAUSE)),
        new Explanation.Parts(
            row.get(TURNS.LOSS_SCORE), row.get(TURNS.LOSS_LEAVE), row.get(TURNS.LOSS_REST)),
        row.get(TURNS.WHY),
        new Explanation.Side(row.get(TURNS.LEAVE), requireNonNullElse(row.get(TURNS.LINE), "")),
        new Explanation.Side(
            row.get(TURNS.BEST_LEAVE), requireNonNullElse(row.get(TURNS.BEST_LINE), "")),
        opened == null ? null : new Explanation.Opening(opened, row.get(TURNS.REPLY)),
        row.get(TURNS.UNKNOWN_WORD),
        List.of());
  }
}
