package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.games.Analysis;
import dev.rackql.internal.games.Moves;
import dev.rackql.internal.games.Positions;
import dev.rackql.internal.games.ReplayRequest;
import dev.rackql.internal.games.Thinking;
import dev.rackql.internal.output.Shape;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Request;
import dev.rackql.internal.words.Scope;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The routes on boards: a position, its plays, its analysis, and a recorded game. */
final class BoardRoutes {

  private final Lane thinking;
  private final Lane listing = new Lane(4);

  BoardRoutes(Lane thinking) {

    this.thinking = thinking;
  }

  /** A position is always text here, never the name of a file. */
  private static Function<Finder, Position> reader(Params params) {
    String text = params.text("position");
    String rack = params.text("rack");
    Integer turn = params.integer("turn");
    String board = Positions.builtInBoard(params.text("board"));
    return finder -> new Positions(finder, board).read(text, rack, turn);
  }

  /** One core is left for other requests. */
  static Thinking thinking(Params params) {
    Double asked = params.number("time", Double::valueOf);
    Integer iterations = params.integer("iterations");
    Double longest = (double) WebLimits.ANALYSIS_TIME.toSeconds();
    if (asked != null && asked > longest) {
      throw BadInputException.of("{time} is at most %s seconds here.", longest.intValue());
    }
    return Thinking.of(
        asked == null && iterations != null ? longest : asked,
        iterations,
        params.integer("plies"),
        Math.max(1, Thinking.CORES - 1),
        params.number("seed", Long::valueOf));
  }

  Reply position(Params params, Scope scope) {
    var reader = reader(params);
    params.finish();
    return Reply.json(describe(scope.read(finder -> reader.apply(finder))));
  }

  /** What the page needs to draw a position. */
  static Map<String, Object> describe(Position position) {
    Layout layout = position.board().layout();
    List<String> premiums =
        IntStream.range(0, layout.rows())
            .mapToObj(
                row ->
                    IntStream.range(0, layout.columns())
                        .mapToObj(column -> String.valueOf(layout.premium(row, column)))
                        .collect(joining()))
            .toList();
    return Map.of(
        "cgp",
        Cgp.write(position),
        "board",
        layout.name(),
        "premiums",
        premiums,
        "start",
        List.of(layout.start().row(), layout.start().column()),
        "squares",
        squares(position.board()),
        "rack",
        position.rack().toUpperCase(),
        "unseen",
        position.unseen().toUpperCase(),
        "bag",
        position.bagSize());
  }

  static List<List<String>> squares(Board board) {
    return IntStream.range(0, board.layout().rows())
        .mapToObj(
            row ->
                IntStream.range(0, board.layout().columns())
                    .mapToObj(
                        column ->
                            board.tile(row, column) == Board.EMPTY
                                ? ""
                                : TileText.plain(board.tileSet(), board.tile(row, column)))
                    .toList())
        .toList();
  }

  Reply moves(Params params, Scope scope) {
    Shape shape = params.shape();
    var reader = reader(params);
    Search search =
        params.search(Search.FILTERS).with(Setting.REVERSE, String.valueOf(params.flag("reverse")));
    Moves.Order order =
        Choices.parse(Moves.Order.class, "order", requireNonNullElse(params.text("sort"), "score"));
    boolean all = params.flag("all");
    params.finish();
    if (search.isOpenEnded()) {
      throw BadInputException.of(
          "{where} and {regex} are not offered for plays here. Join moves() to words in SQL.");
    }
    return listing.run(
        () ->
            reply(
                shape,
                scope.rows(
                    finder ->
                        Moves.rows(new Moves(finder, search, order).of(reader.apply(finder)))),
                all ? Rows.NO_LIMIT : Moves.USUAL_LIMIT));
  }

  private static Reply reply(Shape shape, Rows rows, long usual) {
    return reply(shape, shape.limit() == null ? rows.limit(usual) : rows);
  }

  private static Reply reply(Shape shape, Rows rows) {
    return Reply.of(shape.format(), shape.trim(rows));
  }

  Reply analyze(Params params, Scope scope) {
    Shape shape = params.shape();
    var reader = reader(params);
    Effort effort = thinking(params).effort(Analysis.USUAL_TIME, scope.progress());
    params.finish();
    long limit = requireNonNullElse(shape.limit(), (long) Analysis.USUAL_LIMIT);
    return thinking.run(
        () ->
            reply(
                shape,
                scope.rows(
                    finder ->
                        Analysis.of(
                                finder.table(),
                                reader.apply(finder),
                                limit,
                                effort,
                                scope.progress())
                            .rows())));
  }

  Reply replay(Params params, Scope scope) {
    var request =
        new ReplayRequest(
            params.required("game"),
            Positions.builtInBoard(params.text("board")),
            null,
            null,
            params.flag("cgp"));
    return show(listing, request, params, scope);
  }

  private static Reply show(Lane lane, Request request, Params params, Scope scope) {
    var errand = new Errand.Show(request, params.shape());
    params.finish();
    return lane.run(() -> errand.run(scope));
  }
}
