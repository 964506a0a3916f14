package dev.rackql.internal.games.position;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.PositionRequest.Ranking;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the best moves of a position, best first: ten of them, unless a limit is given. */
public record AnalyzeRequest(
    GivenPosition position, SearchOptions searchOptions, @Nullable Long limit)
    implements PositionRequest {
  private static final long USUAL_LIMIT = 10;
  private static final Duration USUAL_TIME = Duration.ofSeconds(5);
  private static final int MOST_MOVES = 1000;
  private static final List<Column> COLUMNS =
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

  @Override
  public List<Column> header() {
    return COLUMNS;
  }

  @Override
  public Function<Position, Ranking> ranker(Finder finder) {
    SearchBudget budget = searchOptions.budget(USUAL_TIME, finder.caller());
    Engine engine = Engine.of(finder.table());
    int wanted = (int) Math.min(MOST_MOVES, requireNonNullElse(limit, USUAL_LIMIT));
    Messages once = finder.caller().distinct();
    return given -> {
      Equipment equipment = given.board().equipment();
      if (!budget.searches()) {
        engine.warnIfUntrained(equipment, once);
      }
      List<Assessment> moves =
          engine.analyst(equipment).analyze(given, Math.max(1, wanted), budget, finder.caller());
      return new Ranking(given, moves.get(0).move().play(), rows(given, moves).limit(wanted));
    };
  }

  @Override
  public List<OpponentTiles.Likely> likelyTiles(Finder finder, Position given) {
    return OpponentTiles.of(finder, given);
  }

  public static Rows rows(Position position, List<Assessment> moves) {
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
                MoveText.line(board, each.line())));
  }

  public static BigDecimal rounded(double number, int places) {
    return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_EVEN);
  }
}
