package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.ChallengeRule;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.bot.Level;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GcgReader;
import dev.rackql.internal.engine.notation.GcgWriter;
import dev.rackql.internal.engine.notation.Vocabulary;
import dev.rackql.internal.games.play.Announcements;
import dev.rackql.internal.games.play.Match;
import dev.rackql.internal.games.play.PlayRequest;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.games.position.GivenPosition;
import dev.rackql.internal.games.stored.StoreMatch;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.words.Lexicons;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game against the computer. The server keeps nothing: the page sends the game's record each
 * time. A move and the reply to it are two steps, so that the page can save the first at once.
 */
record PlayRoutes(Limiter analyses) {

  private enum Step {
    SHOW,
    PREVIEW,
    MOVE,
    CHALLENGE,
    REPLY,
    HINT,
    UNDO,
    RESIGN,
    KEEP
  }

  /** The game as the person sees it. {@code views/match-panel.js} describes each field. */
  private record State(
      String game,
      String download,
      String lexicon,
      int level,
      boolean common,
      boolean clean,
      PageJson.Fields position,
      List<Integer> scores,
      boolean awaitsReply,
      boolean isOver,
      boolean hasChallenges,
      boolean mayChallenge,
      boolean awaitsLastWord,
      String result,
      List<String> terms,
      List<String> verdicts,
      String stage,
      List<Long> millisLeft,
      List<PageJson.Turn> turns) {}

  void addTo(Routes routes) {
    routes.addOpen("page/play", this::play);
    new UnfinishedRoutes().addTo(routes);
  }

  Reply play(Params params, Scope scope) {
    Step step =
        Choices.parse(Step.class, "action", requireNonNullElse(params.text("action"), "show"));

    String square = params.text("square");
    String typed = requireNonNullElse(params.text(square == null ? "move" : "word"), "");

    // The page takes moves back by itself, and a hint changes no record that it holds.
    boolean assisted = params.flag("assisted");
    int thought = Math.max(0, requireNonNullElse(params.integer("millis"), 0));
    Match match = match(params, scope);
    if (assisted) {
      match.markAssisted();
    }
    boolean wasOver = match.isOver();
    match.spend(Duration.ofMillis(thought));
    if (match.isOver() && !wasOver) {
      return describe(match);
    }
    Supplier<Move> move = () -> square == null ? match.read(typed) : match.read(square, typed);
    switch (step) {
      case PREVIEW -> {
        return Reply.json(PageBoards.Scored.of(match.view().board(), move.get(), List.of()));
      }
      case HINT -> {
        return analyses.run(() -> Reply.of(Format.JSON, match.hint()));
      }
      case KEEP -> {
        params.finishChange();
        return Reply.json(
            new StoreMatch(match, StoreMatch.FROM_THE_PAGE)
                .run(Routes.forChange("store a finished game", scope)));
      }
      case MOVE -> match.play(move.get());
      case REPLY -> {
        return match.level().equals(Level.CHAMPION)
            ? analyses.run(() -> reply(match))
            : reply(match);
      }
      case CHALLENGE -> match.challenge();
      case UNDO -> match.undo();
      case RESIGN -> match.resign();
      case SHOW -> {}
    }
    return describe(match);
  }

  private static Reply reply(Match match) {
    if (match.isComputersTurn()) {
      match.playComputer();
    }
    return describe(match);
  }

  private static Match match(Params params, Scope scope) {
    String game = params.text("game");
    GameRecord saved = game == null ? null : GcgReader.parse(game);
    if (saved != null) {
      SavedGame.specOf(saved).builtIn();
      // The page then offers to go on with another lexicon.
      BadInputException.about(
          "lexicon", () -> Lexicons.catalog(scope).get(saved.pragma("lexicon")));
    }
    var request =
        new PlayRequest(
            saved,
            new GivenPosition(null, null, null, BoardRoutes.spec(params)),
            params.text("level"),
            params.text("challenge"),
            params.text("clock"),
            new Vocabulary(params.text("vocabulary"), params.flag("common"), params.flag("clean")),
            BoardRoutes.searchOptions(params));
    params.finish();
    return request.run(scope);
  }

  private static Reply describe(Match match) {
    List<Match.Turn> turns = match.turns();
    Board before =
        turns.stream()
            .filter(turn -> turn.kind().isTurn())
            .reduce((earlier, later) -> later)
            .map(Match.Turn::before)
            .orElse(match.view().board());
    return Reply.json(
        new State(
            GcgWriter.write(match.record()),
            GcgWriter.write(match.openRecord()),
            match.lexicon(),
            match.level().number(),
            match.vocabulary().common(),
            match.vocabulary().clean(),
            PageJson.position(match.view(), Match.PERSON, before),
            List.of(match.score(Match.PERSON), match.score(Match.COMPUTER)),
            match.isComputersTurn(),
            match.isOver(),
            match.setup().challenge() != ChallengeRule.VOID,
            match.mayChallenge(),
            match.awaitsLastWord(),
            match.result(),
            Announcements.terms(match.setup()),
            match.verdicts(),
            Announcements.stage(match).orElse(""),
            Stream.of(Match.PERSON, Match.COMPUTER)
                .flatMap(seat -> match.timeLeft(seat).stream())
                .map(Duration::toMillis)
                .toList(),
            turns.stream().map(PlayRoutes::describe).toList()));
  }

  private static PageJson.Turn describe(Match.Turn turn) {
    return new PageJson.Turn(turn.seat(), turn.kind(), turn.move(), turn.score(), turn.total());
  }
}
