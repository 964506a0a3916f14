package dev.rackql.internal.games.review;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a game's events, and their reviews, into rows. */
public final class ReplayRows {
  private static final List<Column> EVENT =
      List.of(
          Column.integer("turn"),
          Column.integer("seat"),
          Column.text("player"),
          Column.text("rack"),
          Column.text("move"),
          Column.integer("score"),
          Column.integer("total"));

  private static final List<Column> REVIEW =
      List.of(
          Column.text("best"),
          Column.integer("best_score"),
          Column.decimal("loss"),
          Column.decimal("win"),
          Column.decimal("win_loss"),
          Column.text("method"),
          Column.text("missed_bingos"));

  private static final List<Column> LAST = List.of(Column.text("cgp"), Column.text("judged_with"));
  private static final List<String> QUICK_COLUMNS =
      List.of("best", "best_score", "loss", "missed_bingos");
  private static final int BINGOS_NAMED = 5;

  private ReplayRows() {}

  /** The preset chooses the review's columns. If it is null, there are none. */
  static Rows of(ReviewedGame reviewed, @Nullable ReviewPreset preset, boolean cgp) {
    List<String> shown = new ArrayList<>(Column.names(EVENT));
    if (preset != null) {
      shown.addAll(preset == ReviewPreset.QUICK ? QUICK_COLUMNS : Column.names(REVIEW));
    }
    shown.addAll(cgp ? List.of("cgp") : List.of());
    shown.addAll(preset == null ? List.of() : List.of("judged_with"));
    List<Column> columns = Stream.of(EVENT, REVIEW, LAST).flatMap(List::stream).toList();
    return Rows.of(reviewed.game().steps(), columns, step -> cells(reviewed, step, cgp))
        .select(shown);
  }

  private static List<?> cells(ReviewedGame reviewed, Replay.Step step, boolean cgp) {
    int seat = step.event().seat();
    String player = reviewed.game().record().players().get(seat).nick();
    TurnReview review = reviewed.review(step);
    List<@Nullable Object> cells = new ArrayList<>();
    Collections.addAll(
        cells, step.turn(), seat + 1, player, rack(step), step.text(), step.score(), step.total());
    cells.addAll(
        review == null
            ? Collections.nCopies(REVIEW.size(), null)
            : cells(step.before().board(), review));
    cells.add(cgp ? Cgp.write(step.before()) : null);
    cells.add(review == null ? null : review.lexicon());
    return cells;
  }

  /** Returns the rack as it was recorded, unless the rest of the record reveals more of it. */
  public static String rack(Replay.Step step) {
    Position before = step.before();
    String recorded = step.event().rack();
    boolean deduced =
        step.event().kind().isTurn()
            && before.isRackWhole()
            && before.rack().size() > Rack.parse(before.tileSet(), recorded).size();
    return deduced ? before.rack().toUpperCase() : recorded;
  }

  /** Returns the cells from {@code best} to {@code missed_bingos}. */
  public static List<@Nullable Object> cells(Board board, TurnReview review) {
    Move best = review.best();
    List<String> bingos = review.words().missedBingos();
    return Arrays.asList(
        best == null ? null : MoveText.of(board, best),
        best == null ? null : best.score(),
        review.loss(),
        review.win(),
        review.winLoss(),
        review.method(),
        best == null && bingos.isEmpty() ? null : named(bingos, board.tileSet()));
  }

  private static String named(List<String> bingos, TileSet tiles) {
    String named = bingos.stream().limit(BINGOS_NAMED).map(tiles::upper).collect(joining(" "));
    return bingos.size() > BINGOS_NAMED ? named + " ..." : named;
  }
}
