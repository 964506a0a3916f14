package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.review.WinChart;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stored game and its review, as {@code games/server.js} types them. */
final class PageReview {
  private static final int WORDS_SHOWN = 8;

  private PageReview() {}

  static Map<String, Object> of(StoredGame stored, Finder finder) {
    ReviewedGame reviewed = stored.reviewed(finder);
    Finder words = stored.finder(finder);
    WinChart chart = WinChart.of(reviewed);
    Map<String, Object> game = new HashMap<>(PageBoards.describe(reviewed.game(), ""));
    game.putAll(
        Map.of(
            "id",
            stored.id(),
            "names",
            stored.players(),
            "summary",
            reviewed.summary(stored.players()),
            "lexicon",
            words.name(),
            "judging",
            judging(stored, finder),
            "isReviewed",
            reviewed.isWhole() && !stored.isOutdated(finder),
            "isChance",
            chart.isChance(),
            "course",
            chart.points().stream()
                .map(
                    point ->
                        Map.of(
                            "turn",
                            point.turn(),
                            "height",
                            point.height(),
                            "label",
                            point.label(),
                            "isMistake",
                            point.isMistake()))
                .toList(),
            "reviews",
            reviewed.game().steps().stream().map(step -> turn(step, reviewed, words)).toList()));
    return game;
  }

  private static Map<String, Object> judging(StoredGame stored, Finder finder) {
    Catalog catalog = finder.table().catalog();
    return Map.of(
        "credit", stored.judgedWithText(finder),
        "own", requireNonNullElse(stored.lexicon().own(), ""),
        "chosen", stored.lexicon().judge(catalog).map(Lexicon::name).orElse(""),
        "installed", catalog.names());
  }

  private static Map<String, Object> turn(Replay.Step step, ReviewedGame reviewed, Finder words) {
    Board board = step.before().board();
    TurnReview review = reviewed.review(step);
    Map<String, @Nullable Object> turn = new HashMap<>();
    turn.put("note", step.event().note());
    turn.put("remark", reviewed.remark(step));
    turn.put("played", laid(board, step.move()));
    if (review != null) {
      List<String> missed = review.words().missed();
      turn.put("best", laid(board, review.best()));
      turn.put("cost", review.cost());
      turn.put("method", review.method());
      turn.put("missedCount", missed.size());
      turn.put(
          "missed",
          missed.stream()
              .limit(WORDS_SHOWN)
              .map(
                  word ->
                      Map.of(
                          "word",
                          board.tileSet().upper(word),
                          "definition",
                          requireNonNullElse(words.definition(word), "")))
              .toList());
    }
    return turn;
  }

  private static @Nullable Map<String, Object> laid(Board board, @Nullable Move move) {
    if (move == null) {
      return null;
    }
    List<?> tiles =
        board.placedBy(move.play()).stream()
            .map(
                each ->
                    Map.of(
                        "row",
                        each.row(),
                        "column",
                        each.column(),
                        "letter",
                        TileText.plain(board.tileSet(), each.tile())))
            .toList();
    return Map.of("move", MoveText.of(board, move), "score", move.score(), "tiles", tiles);
  }
}
