package dev.rackql.internal.games;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.player.Assessment;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.WordTable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;

/** The best moves of a position, best first. */
public record Analysis(Position position, List<Assessment> moves) {
  public static final int USUAL_LIMIT = 10;
  public static final Duration USUAL_TIME = Duration.ofSeconds(5);
  private static final int MOST_MOVES = 1000;
  public static final List<Column> COLUMNS =
      List.of(
          Column.text("square"),
          Column.text("word"),
          Column.integer("score"),
          Column.text("leave"),
          Column.decimal("value"),
          Column.decimal("win"),
          Column.text("method"),
          Column.bool("exact"),
          Column.text("line"));

  public static Analysis of(
      WordTable table, Position position, long limit, Effort effort, Progress progress) {
    return new Analysis(
        position,
        Engine.of(table)
            .analyst()
            .analyze(position, (int) Math.max(1, Math.min(MOST_MOVES, limit)), effort, progress));
  }

  public Rows rows() {
    Board board = position.board();
    return Rows.of(
        moves,
        COLUMNS,
        each ->
            List.of(
                MoveText.square(board, each.move()),
                MoveText.word(board, each.move()),
                each.move().score(),
                position.rack().minus(each.move().tiles()).toUpperCase(),
                rounded(each.value(), each.method() == Assessment.Method.ENDGAME ? 0 : 2),
                rounded(each.win(), 4),
                Choices.name(each.method()),
                each.exact(),
                line(each)));
  }

  static BigDecimal rounded(double number, int places) {
    return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_EVEN);
  }

  private String line(Assessment assessment) {
    Board board = position.board().copy();
    var line = new StringJoiner(", ");
    for (Move move : assessment.line()) {
      line.add(MoveText.of(board, move) + (move.isPlay() ? " " + move.score() : ""));
      board.place(move.play());
    }
    return line.toString();
  }
}
