package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.games.puzzle.MistakePuzzles;
import dev.rackql.internal.games.puzzle.PuzzleJudge;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.AddPositions;
import dev.rackql.internal.study.Drill;
import dev.rackql.internal.study.MatchingQuestions;
import dev.rackql.internal.study.model.Grade;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The routes that make cards of the kind position, show one, and judge a move for it. */
record DrillRoutes(Sandbox sandbox, Limiter analyses) {
  /** {@code study/drill.js} describes each field of these two. */
  private record Shown(PageJson.Fields position, String introduction, List<String> hints) {}

  private record Judged(
      Grade grade,
      String typed,
      String remark,
      String label,
      PageExplanation explanation,
      PageReview.@Nullable Laid played,
      PageReview.@Nullable Laid best,
      Optional<String> definition) {}

  void addTo(Routes routes) {
    routes
        .add("page/study-positions", this::add)
        .add("page/study-position", DrillRoutes::show)
        .add("page/study-score", DrillRoutes::score)
        .add("page/study-move", DrillRoutes::judge);
  }

  Reply add(Params params, Scope scope) {
    Search search =
        params
            .search(MatchingQuestions.OPTIONS)
            .withRack(params.text("rack"))
            .withLimit(requireNonNullElse(params.number("limit", Long::valueOf), Rows.NO_LIMIT));
    Integer puzzles = params.integer("puzzles");
    String fromDeck = params.text("from-deck");
    String cause = params.text("cause");
    var mistakes =
        new MistakePuzzles(
            GameRoutes.games(params),
            params.text("player"),
            cause == null ? null : Cause.parse(cause));
    AddPositions request =
        puzzles == null
            ? AddPositions.ofMistakes(search, fromDeck, mistakes, params.text("deck"))
            : AddPositions.ofSelfPlay(search, fromDeck, puzzles, params.text("deck"));
    params.finishChange();
    var matching = new Matching(request);
    List<String> words =
        List.of(search.isOpenEnded() ? sandbox.run(matching, scope) : matching.run(scope));
    return analyses.run(() -> Reply.json(request.add(words, Routes.forChange("add cards", scope))));
  }

  private static Drill drill(Params params, Scope scope) {
    return Drill.at(
        Question.of(params.required("question"), Kind.POSITION, scope.read(Finder::table)), scope);
  }

  static Reply show(Params params, Scope scope) {
    Drill drill = drill(params, scope);
    int seen = requireNonNullElse(params.integer("seen"), 0);
    params.finish();
    drill.prepare();
    Position position = drill.puzzle().position();
    return Reply.json(
        new Shown(
            PageJson.position(position, 0, position.board()),
            drill.introduction(seen),
            drill.puzzle().hints()));
  }

  /** It does not look the words up, since knowing them is part of the answer. */
  static Reply score(Params params, Scope scope) {
    Board board = drill(params, scope).puzzle().position().board();
    Move move = MoveText.read(board, params.required("move"));
    params.finish();
    if (move.isPlay()) {
      Rules.checkPlace(board, move.play());
    }
    return Reply.json(PageBoards.Scored.of(board, move, List.of()));
  }

  /** With no move, it gives the answer. */
  static Reply judge(Params params, Scope scope) {
    Drill drill = drill(params, scope);
    Board board = drill.puzzle().position().board();
    String typed = params.text("move");
    int hints = requireNonNullElse(params.integer("hints"), 0);
    params.finish();
    Drill.Result result = drill.answer(typed == null ? null : MoveText.read(board, typed), hints);
    PuzzleJudge.Verdict verdict = result.verdict();
    Explanation why = verdict.explanation();
    Move best = drill.puzzle().best();
    return Reply.json(
        new Judged(
            result.grade(),
            result.typed(),
            result.remark(),
            result.label(),
            PageExplanation.of(why, board, verdict.compared(), why.cause() == Cause.PHONY, best),
            PageReview.laid(board, verdict.tried()),
            PageReview.laid(board, best),
            drill.definition()));
  }

  private record Matching(AddPositions request) implements Request<String[]> {
    @Override
    public String[] run(Scope scope) {
      return request.words(scope).toArray(String[]::new);
    }
  }
}
