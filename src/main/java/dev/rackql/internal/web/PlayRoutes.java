package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.engine.player.Level;
import dev.rackql.internal.games.GivenPosition;
import dev.rackql.internal.games.Match;
import dev.rackql.internal.games.PlayRequest;
import dev.rackql.internal.games.SavedGame;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.words.Scope;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A game against the computer. The server keeps nothing: the page sends the game's record each
 * time.
 */
final class PlayRoutes {

  private final Lane thinking;

  private enum Step {
    SHOW,
    PREVIEW,
    MOVE,
    HINT,
    UNDO,
    RESIGN
  }

  PlayRoutes(Lane thinking) {

    this.thinking = thinking;
  }

  Reply play(Params params, Scope scope) {
    Step step =
        Choices.parse(Step.class, "action", requireNonNullElse(params.text("action"), "show"));

    String square = params.text("square");
    String typed = requireNonNullElse(params.text(square == null ? "move" : "word"), "");
    Match match = match(params, scope);
    Supplier<Move> move = () -> square == null ? match.read(typed) : match.read(square, typed);
    switch (step) {
      case PREVIEW -> {
        String text = MoveText.of(match.view().board(), move.get());
        return Reply.json(Map.of("move", text, "score", move.get().score()));
      }
      case HINT -> {
        return thinking.run(() -> Reply.of(Format.JSON, match.hint()));
      }
      case MOVE -> match.play(move.get());
      case UNDO -> match.undo();
      case RESIGN -> match.resign();
      case SHOW -> {}
    }
    Supplier<Reply> answer =
        () -> {
          if (match.isComputersTurn()) {
            match.playComputer();
          }
          return describe(match);
        };
    return match.isComputersTurn() && match.level().equals(Level.CHAMPION)
        ? thinking.run(answer)
        : answer.get();
  }

  private static Match match(Params params, Scope scope) {
    String game = params.text("game");
    GameRecord saved = game == null ? null : GcgReader.parse(game);
    if (saved != null) {
      SavedGame.kitOf(saved).builtIn();
    }
    var request =
        new PlayRequest(
            saved,
            new GivenPosition(null, null, null, BoardRoutes.kit(params)),
            params.text("level"),
            new Vocabulary(params.text("vocabulary"), params.flag("common")),
            BoardRoutes.thinking(params));
    params.finish();
    return request.open(scope);
  }

  private static Reply describe(Match match) {
    List<Match.Turn> turns = match.turns();

    return Reply.json(
        Map.of(
            "game",
            GcgWriter.write(match.record()),
            "lexicon",
            match.lexicon(),
            "level",
            match.level().number(),
            "common",
            match.vocabulary().common(),
            "position",
            BoardRoutes.describe(match.view()),
            "before",
            BoardRoutes.squares(
                turns.isEmpty() ? match.view().board() : turns.get(turns.size() - 1).before()),
            "scores",
            List.of(match.score(Match.PERSON), match.score(Match.COMPUTER)),
            "result",
            match.result(),
            "turns",
            turns.stream().map(PlayRoutes::describe).toList()));
  }

  private static Map<String, Object> describe(Match.Turn turn) {
    return Map.of(
        "seat", turn.seat() + 1, "move", turn.move(), "score", turn.score(), "total", turn.total());
  }
}
