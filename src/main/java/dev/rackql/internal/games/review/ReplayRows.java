package dev.rackql.internal.games.review;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.GameRecord;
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
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's events, and what a review made of them, as rows. */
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
  private static final List<Column> JUDGEMENT =
      List.of(
          Column.text("best"),
          Column.integer("best_score"),
          Column.decimal("loss"),
          Column.text("missed_bingos"));
  private static final List<Column> VERDICT =
      List.of(
          Column.text("best"),
          Column.integer("best_score"),
          Column.decimal("loss"),
          Column.decimal("win"),
          Column.decimal("win_loss"),
          Column.text("method"),
          Column.text("missed_bingos"));

  private static final int BINGOS_NAMED = 5;

  private ReplayRows() {}

  static Rows of(Replay game, boolean cgp) {
    return of(game, List.of(), step -> Optional.empty(), cgp);
  }

  /** There is a judgement, or none, for each event. */
  static Rows of(Replay game, List<Optional<Judgement>> judgements, String lexicon, boolean cgp) {
    return of(
        game,
        JUDGEMENT,
        step -> judgements.get(step.turn() - 1).map(turn -> new Judged(cells(turn), lexicon)),
        cgp);
  }

  static Rows of(ReviewedGame reviewed, boolean cgp) {
    return of(
        reviewed.game(),
        VERDICT,
        step ->
            Optional.ofNullable(reviewed.verdict(step))
                .map(
                    verdict ->
                        new Judged(cells(step.before().board(), verdict), verdict.lexicon())),
        cgp);
  }

  private record Judged(List<@Nullable Object> cells, @Nullable String lexicon) {}

  private static Rows of(
      Replay game, List<Column> more, Function<Replay.Step, Optional<Judged>> review, boolean cgp) {
    List<Column> columns = new ArrayList<>(EVENT);
    columns.addAll(more);
    columns.addAll(cgp ? List.of(Column.text("cgp")) : List.of());
    columns.addAll(more.isEmpty() ? List.of() : List.of(Column.text("judged_with")));
    return Rows.of(
        game.steps(),
        columns,
        step -> {
          Optional<Judged> judged = review.apply(step);
          List<@Nullable Object> cells = new ArrayList<>(cells(game.record(), step));
          cells.addAll(judged.map(Judged::cells).orElse(Collections.nCopies(more.size(), null)));
          cells.addAll(cgp ? List.of(Cgp.write(step.before())) : List.of());
          if (!more.isEmpty()) {
            cells.add(judged.map(Judged::lexicon).orElse(null));
          }
          return cells;
        });
  }

  private static List<Object> cells(GameRecord record, Replay.Step step) {
    int seat = step.event().seat();
    String player = record.players().get(seat).nick();
    return List.of(
        step.turn(), seat + 1, player, rack(step), step.text(), step.score(), step.total());
  }

  /** As it was recorded, unless the rest of the record completes it. */
  public static String rack(Replay.Step step) {
    Position before = step.before();
    String recorded = step.event().rack();
    boolean deduced =
        step.event().kind().isTurn()
            && before.isRackWhole()
            && before.rack().size() > Rack.parse(before.tileSet(), recorded).size();
    return deduced ? before.rack().toUpperCase() : recorded;
  }

  private static List<@Nullable Object> cells(Judgement turn) {
    Board board = turn.position().board();
    List<String> bingos =
        turn.missedBingos().stream()
            .map(move -> MoveText.mainWord(board, move))
            .distinct()
            .toList();
    return Arrays.asList(
        MoveText.of(board, turn.best()),
        turn.best().score(),
        turn.loss(),
        named(bingos, board.tileSet()));
  }

  /** The cells from {@code best} to {@code missed_bingos}. */
  public static List<@Nullable Object> cells(Board board, Verdict verdict) {
    Move best = verdict.best();
    List<String> bingos = verdict.words().missedBingos();
    return Arrays.asList(
        best == null ? null : MoveText.of(board, best),
        best == null ? null : best.score(),
        verdict.loss(),
        verdict.win(),
        verdict.winLoss(),
        verdict.method(),
        best == null && bingos.isEmpty() ? null : named(bingos, board.tileSet()));
  }

  private static String named(List<String> bingos, TileSet tiles) {
    String named = bingos.stream().limit(BINGOS_NAMED).map(tiles::upper).collect(joining(" "));
    return bingos.size() > BINGOS_NAMED ? named + " ..." : named;
  }
}
