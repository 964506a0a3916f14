package dev.rackql.internal.games;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Progress;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.player.Analyst;
import dev.rackql.internal.engine.player.Assessment;
import dev.rackql.internal.engine.player.Candidate;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.engine.player.Evaluator;
import dev.rackql.internal.engine.player.Leaves;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game's events as rows, with or without a verdict on each turn. */
public final class Review {
  private static final List<Column> EVENT =
      List.of(
          Column.integer("turn"),
          Column.integer("seat"),
          Column.text("player"),
          Column.text("rack"),
          Column.text("move"),
          Column.integer("score"),
          Column.integer("total"));
  private static final List<Column> VERDICT =
      List.of(
          Column.text("best"),
          Column.integer("best_score"),
          Column.decimal("loss"),
          Column.text("missed_bingos"));
  private static final int BINGOS_NAMED = 5;
  private static final int PHONIES_NAMED = 10;

  /** How long the search of one endgame turn may usually take. */
  public static final Duration ENDGAME_TIME = Duration.ofSeconds(3);

  private final Replay game;
  private final List<Column> columns = new ArrayList<>(EVENT);
  private final List<Function<Replay.Step, List<?>>> cells = new ArrayList<>();

  public Review(Replay game) {
    this.game = game;
    cells.add(
        step ->
            List.of(
                step.turn(),
                step.event().seat() + 1,
                game.record().players().get(step.event().seat()).nick(),
                step.event().rack(),
                step.text(),
                step.score(),
                step.total()));
  }

  /** Adds the best move, by equity or in an endgame by search, and what the move made gave away. */
  public Review withVerdicts(WordTable table, Effort endgames, Progress progress) {
    columns.addAll(VERDICT);
    List<List<?>> verdicts = new ArrayList<>();
    for (Replay.Step step : game.steps()) {
      progress.update("Reviewing", step.turn(), game.steps().size());
      verdicts.add(verdict(step, Engine.of(table).analyst(), endgames));
    }
    progress.finish();
    List<String> phonies =
        game.steps().stream().flatMap(step -> phonies(step, table.dawg())).distinct().toList();
    if (!phonies.isEmpty()) {
      progress.warn(
          "plays with words that %s lacks get no loss: %s.[ If the game used another lexicon, name"
              + " it with {lexicon}.]",
          table.lexicon().name(), phonies.stream().limit(PHONIES_NAMED).collect(joining(", ")));
    }
    cells.add(step -> verdicts.get(step.turn() - 1));
    return this;
  }

  /** Adds the position before each event. */
  public Review withPositions() {
    columns.add(Column.text("cgp"));
    cells.add(step -> List.of(Cgp.write(step.before())));
    return this;
  }

  public Rows rows() {
    return Rows.of(
        game.steps(),
        columns,
        step -> cells.stream().flatMap(part -> part.apply(step).stream()).toList());
  }

  private List<?> verdict(Replay.Step step, Analyst analyst, Effort endgames) {
    Position position = step.before();
    Move made = step.move();
    boolean judged = made != null && phonies(step, analyst.lexicon()).findAny().isEmpty();
    if (!step.event().kind().isTurn()
        || !isWhollyKnown(position)
        || (made != null && !position.rack().contains(made.tiles()))) {
      return Arrays.asList(new Object[VERDICT.size()]);
    }
    Board board = position.board();
    var checks = new CrossChecks(board, analyst.lexicon());
    var evaluator = new Evaluator(checks, analyst.leaves());
    List<Candidate> moves = evaluator.moves(checks, position);
    Move best = moves.get(0).move();
    Integer loss =
        made == null || !judged ? null : moves.get(0).equity() - evaluator.equity(position, made);
    if (position.bagSize() == 0 && made != null && judged) {
      Assessment solved = analyst.analyze(position, 1, endgames, Progress.SILENT).get(0);
      OptionalInt value =
          solved.exact() ? analyst.endgameValue(position, made, endgames) : OptionalInt.empty();
      if (value.isPresent()) {
        loss = ((int) solved.value() - value.getAsInt()) * Leaves.POINT;
        best = loss == 0 ? made : solved.move();
      }
    }
    List<String> bingos =
        made != null && made.isBingo()
            ? List.of()
            : moves.stream()
                .map(Candidate::move)
                .filter(Move::isBingo)
                .map(move -> MoveText.word(board, move).toUpperCase(Locale.ROOT))
                .distinct()
                .toList();

    return Arrays.asList(
        MoveText.of(board, best),
        best.score(),
        loss == null ? null : Moves.points(Math.max(0, loss)),
        bingos.stream().limit(BINGOS_NAMED).collect(joining(" "))
            + (bingos.size() > BINGOS_NAMED ? " ..." : ""));
  }

  private Stream<String> phonies(Replay.Step step, Dawg lexicon) {
    Move move = step.move();
    return move == null || !move.isPlay()
        ? Stream.empty()
        : Rules.wordsFormed(step.before().board(), move.play()).stream()
            .filter(word -> !lexicon.contains(word))
            .map(word -> game.tiles().text(word).toUpperCase(Locale.ROOT));
  }

  /** Records often give only the tiles that were played. */
  private static boolean isWhollyKnown(Position position) {
    Rack unplayed = position.tileSet().bag().minus(position.board().played());
    int size = position.rack().size();
    return unplayed.contains(position.rack())
        && !position.unseen().isEmpty()
        && (size == TileSet.RACK_SIZE
            || (size > 0 && size < TileSet.RACK_SIZE && position.bagSize() == 0));
  }
}
