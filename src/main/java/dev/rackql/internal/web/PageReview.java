package dev.rackql.internal.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.review.WinChart;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.games.stored.StoredReview;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stored game and its review. {@code games/server.js} describes each field. */
record PageReview(
    int id,
    List<String> names,
    String summary,
    String lexicon,
    Judging judging,
    boolean isReviewed,
    WinChart chart,
    List<PageJson.Turn> turns,
    List<PageJson.Fields> positions,
    List<Event> reviews) {
  private static final int WORDS_SHOWN = 8;

  record Judging(String text, String own, String chosen, Collection<String> installed) {}

  record Event(
      String note,
      String remark,
      @Nullable Laid played,
      @Nullable Laid best,
      String cost,
      String opponentCost,
      String method,
      int missedCount,
      List<Word> missed,
      @Nullable PageExplanation explanation) {}

  record Laid(String move, int score, List<Letter> tiles) {}

  record Letter(int row, int column, String letter) {}

  record Word(String word, String definition) {}

  static PageReview of(StoredReview source) {
    StoredGame stored = source.stored();
    ReviewedGame reviewed = source.reviewed();
    Catalog catalog = source.words().table().catalog();
    String own = requireNonNullElse(stored.lexicon().own(), "");
    String chosen = stored.lexicon().judge(catalog).map(Lexicon::name).orElse("");
    PageBoards.Recorded record = PageBoards.describe(reviewed.game(), "");
    return new PageReview(
        stored.id(),
        stored.players(),
        source.summary(),
        source.words().name(),
        new Judging(source.lexiconText(), own, chosen, catalog.names()),
        source.isUpToDate(),
        WinChart.of(reviewed),
        record.turns(),
        record.positions(),
        reviewed.game().steps().stream().map(step -> event(step, source)).toList());
  }

  private static Event event(Replay.Step step, StoredReview source) {
    Board board = step.before().board();
    TurnReview review = source.reviewed().review(step);
    List<String> missed = review == null ? List.of() : review.missed();
    List<Word> shown = new ArrayList<>();
    for (String word : missed.subList(0, Math.min(WORDS_SHOWN, missed.size()))) {
      String definition = requireNonNullElse(source.words().definition(word), "");
      shown.add(new Word(board.tileSet().upper(word), definition));
    }
    return new Event(
        step.event().note(),
        source.reviewed().remark(step),
        laid(board, step.move()),
        laid(board, review == null ? null : review.best()),
        review == null ? "" : review.cost(),
        review == null ? "" : review.opponentCost(),
        review == null ? "" : review.method(),
        missed.size(),
        shown,
        review == null ? null : explanation(step, review, source.reviewed().game()));
  }

  private static @Nullable PageExplanation explanation(
      Replay.Step step, TurnReview review, Replay game) {
    Explanation why = review.explanation();
    return why == null
        ? null
        : PageExplanation.of(
            why,
            step.before().board(),
            requireNonNullElse(step.move(), Move.pass(game.tiles())),
            game.isWithdrawn(step),
            requireNonNull(review.best()));
  }

  static @Nullable Laid laid(Board board, @Nullable Move move) {
    if (move == null) {
      return null;
    }
    List<Letter> tiles =
        board.placedBy(move.play()).stream()
            .map(
                at -> new Letter(at.row(), at.column(), TileText.plain(board.tileSet(), at.tile())))
            .toList();
    return new Laid(MoveText.of(board, move), move.score(), tiles);
  }
}
