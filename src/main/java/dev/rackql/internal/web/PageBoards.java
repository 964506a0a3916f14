package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.OpponentTiles;
import dev.rackql.internal.input.Input;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the Board view asks beside the API: to read a position or a record, and to score tiles. */
final class PageBoards {
  private PageBoards() {}

  static Reply position(Params params, Scope scope) {
    GivenPosition given = BoardRoutes.given(params);
    params.finish();
    return Reply.json(describe(scope.read(given::read)));
  }

  private static Map<String, Object> describe(Position position) {
    Board board = position.board();
    Clues.Word last = position.clues().play();
    return PageJson.position(
        position.withOpponentRack(position.opponentTiles()),
        0,
        last == null ? board : board.without(last.start(), last.laid() | last.perhaps()));
  }

  /** The tiles that the opponent is likeliest to hold. */
  static Reply opponent(Params params, Scope scope) {
    GivenPosition given = BoardRoutes.given(params);
    params.finish();
    return Reply.json(
        scope.read(finder -> OpponentTiles.of(finder, given.read(finder))).stream()
            .map(
                each ->
                    Map.of(
                        "tile",
                        each.tile(),
                        "percent",
                        each.percent(),
                        "usual",
                        each.usualPercent()))
            .toList());
  }

  /** A text, or a file's bytes in base 64, as either a position or a record. */
  static Reply open(Params params, Scope scope) {
    String file = params.text("file");
    String text = file == null ? params.required("text") : decoded("The file", file).text();
    var given = new GivenPosition(text, null, null, BoardRoutes.spec(params));
    params.finish();
    return Reply.json(
        scope.read(
            finder ->
                given
                    .game(finder)
                    .map(game -> Map.of("record", describe(game, text)))
                    .orElseGet(() -> Map.of("position", describe(given.read(finder))))));
  }

  static Input decoded(String name, String file) {
    try {
      return new Input(name, Base64.getUrlDecoder().decode(file));
    } catch (IllegalArgumentException e) {
      throw new BadInputException("The file did not arrive whole.", e);
    }
  }

  /** There is a position before each event, and one after the last. */
  static Map<String, Object> describe(Replay game, String text) {
    if (game.steps().size() > Limits.GAME_EVENTS) {
      throw BadInputException.of(
          "The record is past the page's limit of %s turns.", Limits.GAME_EVENTS);
    }
    List<Object> turns = new ArrayList<>();
    List<Object> positions = new ArrayList<>();
    Board before = game.before(1).board();
    for (Replay.Step step : game.steps()) {
      GameRecord.Event event = step.event();
      turns.add(PageJson.turn(event.seat(), event.kind(), step.text(), step.score(), step.total()));
      positions.add(PageJson.position(step.before(), event.seat(), before));
      before = step.before().board();
    }
    positions.add(PageJson.position(game.end(), game.seatAtEnd(), before));
    return Map.of(
        "text",
        text,
        "names",
        game.record().players().stream().map(GameRecord.Player::nick).toList(),
        "turns",
        turns,
        "positions",
        positions,
        "finished",
        game.isFinished(),
        "faults",
        game.warnings());
  }

  /** As in a record, a phony scores: the game that is being followed may have let it stand. */
  static Reply score(Params params, Scope scope) {
    GivenPosition given = BoardRoutes.given(params);
    String square = params.required("square");
    String word = params.required("word");
    params.finish();
    return Reply.json(scope.read(finder -> score(given, square, word, finder)));
  }

  private static Map<String, Object> score(
      GivenPosition given, String square, String word, Finder finder) {
    Board board = given.read(finder).board();
    long play = MoveText.play(board, square, word);
    Rules.checkPlace(board, play);
    Board after = board.copy();
    after.place(play);
    Position.of(after).checked();
    Map<String, Object> scored = new HashMap<>(PageJson.scored(board, Move.of(board, play)));
    scored.put("phonies", Rules.phonies(board, play, finder.table().dawg()));
    return scored;
  }
}
