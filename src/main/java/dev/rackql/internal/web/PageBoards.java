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
import dev.rackql.internal.engine.notation.FollowedGame;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.position.OpponentTiles;
import dev.rackql.internal.input.Input;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Board view's own requests: to read a position or a record, and to score laid tiles. */
final class PageBoards {
  private PageBoards() {}

  /**
   * A recorded game. It has a position before each event, and one after the last.
   *
   * @param racks each event's rack as the record gives it, with no tile deduced
   */
  record Recorded(
      String text,
      List<String> names,
      List<PageJson.Turn> turns,
      List<List<String>> racks,
      List<PageJson.Fields> positions,
      boolean finished,
      List<String> faults) {}

  /** Exactly one of the two is present. */
  private record Opened(@Nullable Recorded record, PageJson.@Nullable Fields position) {}

  record Scored(String move, int score, List<String> phonies) {
    static Scored of(Board board, Move move, List<String> phonies) {
      return new Scored(MoveText.of(board, move), move.score(), phonies);
    }
  }

  static Reply position(Params params, Scope scope) {
    GivenPosition given = BoardRoutes.given(params);
    params.finish();
    return Reply.json(describe(scope.read(given::read)));
  }

  private static PageJson.Fields describe(Position position) {
    Board board = position.board();
    Clues.Word last = position.clues().play();
    return PageJson.position(
        position.withOpponentRack(position.opponentTiles()),
        0,
        last == null ? board : board.without(last.start(), last.laid() | last.perhaps()));
  }

  /** Lists the tiles that the opponent is likeliest to hold. */
  static Reply opponent(Params params, Scope scope) {
    GivenPosition given = BoardRoutes.given(params);
    params.finish();
    return Reply.json(scope.read(finder -> OpponentTiles.of(finder, given.read(finder))));
  }

  /** Reads a text, or a file's bytes in base 64, as either a position or a record. */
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
                    .map(game -> new Opened(describe(game, text), null))
                    .orElseGet(() -> new Opened(null, describe(given.read(finder))))));
  }

  static Input decoded(String name, String file) {
    try {
      return new Input(name, Base64.getUrlDecoder().decode(file));
    } catch (IllegalArgumentException e) {
      throw new BadInputException("The file did not arrive whole.", e);
    }
  }

  static Recorded describe(Replay game, String text) {
    if (game.steps().size() > Limits.GAME_EVENTS) {
      throw BadInputException.of(
          "The record is past the page's limit of %s turns.", Limits.GAME_EVENTS);
    }
    List<PageJson.Turn> turns = new ArrayList<>();
    List<PageJson.Fields> positions = new ArrayList<>();
    Board before = game.before(1).board();
    for (Replay.Step step : game.steps()) {
      int seat = step.event().seat();
      turns.add(
          new PageJson.Turn(
              seat, step.event().kind(), FollowedGame.wording(step), step.score(), step.total()));
      positions.add(PageJson.position(step.before(), seat, before));
      before = step.before().board();
    }
    int seat = game.seatAtEnd();
    Rack waiting = game.lastHand(1 - seat).shared(game.end().unseen());
    positions.add(PageJson.position(game.end().withOpponentRack(waiting), seat, before));
    List<List<String>> racks =
        game.steps().stream()
            .map(step -> PageJson.rack(Rack.parse(game.tiles(), step.event().rack())))
            .toList();
    List<String> names = game.record().players().stream().map(GameRecord.Player::nick).toList();
    return new Recorded(text, names, turns, racks, positions, game.isFinished(), game.warnings());
  }

  /** A phony gets its score too, because it may have stood in the game that is being followed. */
  static Reply score(Params params, Scope scope) {
    GivenPosition given = BoardRoutes.given(params);
    String square = params.required("square");
    String word = params.required("word");
    params.finish();
    return Reply.json(scope.read(finder -> score(given, square, word, finder)));
  }

  private static Scored score(GivenPosition given, String square, String word, Finder finder) {
    Board board = given.read(finder).board();
    long play = MoveText.play(board, square, word);
    Rules.checkPlace(board, play);
    Board after = board.copy();
    after.place(play);
    Position.of(after).checked();
    return Scored.of(
        board, Move.of(board, play), Rules.phonies(board, play, finder.table().dawg()));
  }
}
