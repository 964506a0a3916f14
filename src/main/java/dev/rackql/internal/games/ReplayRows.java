package dev.rackql.internal.games;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's events, and what a review made of them, as rows. */
final class ReplayRows {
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
  private static final int BINGOS_NAMED = 5;

  private ReplayRows() {}

  /** There is a judgement, or none, for each event of a game that was reviewed. */
  static Rows of(Replay game, @Nullable List<Optional<Judgement>> judgements, boolean cgp) {
    List<Column> columns = new ArrayList<>(EVENT);
    columns.addAll(judgements != null ? JUDGEMENT : List.of());
    columns.addAll(cgp ? List.of(Column.text("cgp")) : List.of());
    return Rows.of(
        game.steps(),
        columns,
        step -> {
          List<@Nullable Object> cells = new ArrayList<>(cells(game.record(), step));
          if (judgements != null) {
            cells.addAll(
                judgements
                    .get(step.turn() - 1)
                    .map(ReplayRows::cells)
                    .orElse(Collections.nCopies(JUDGEMENT.size(), null)));
          }
          cells.addAll(cgp ? List.of(Cgp.write(step.before())) : List.of());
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
  private static String rack(Replay.Step step) {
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
            .map(move -> board.tileSet().upper(MoveText.word(board, move)))
            .distinct()
            .toList();
    String named = bingos.stream().limit(BINGOS_NAMED).collect(joining(" "));
    return Arrays.asList(
        MoveText.of(board, turn.best()),
        turn.best().score(),
        turn.loss(),
        bingos.size() > BINGOS_NAMED ? named + " ..." : named);
  }
}
