package dev.rackql.internal.games.report;

import static dev.rackql.internal.output.Cells.html;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.Choices;
import dev.rackql.internal.Resources;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.games.review.BoardDrawing;
import dev.rackql.internal.games.review.Explanation;
import dev.rackql.internal.games.review.ReplayRows;
import dev.rackql.internal.games.review.ReviewedGame;
import dev.rackql.internal.games.review.TurnReview;
import dev.rackql.internal.games.review.WinChart;
import dev.rackql.internal.games.stored.StoredGame;
import dev.rackql.internal.games.stored.StoredReview;
import dev.rackql.internal.output.Cells;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes a stored game's review as one page, which needs no server and runs no script. */
final class HtmlReview {
  private static final int WORDS_SHOWN = 8;
  private static final int CHART_WIDTH = 720;
  private static final int CHART_HEIGHT = 160;
  private static final int MOST_TICKS = 10;

  private final StoredGame stored;
  private final ReviewedGame reviewed;
  private final Replay game;
  private final StoredReview source;
  private final StringBuilder page = new StringBuilder();

  HtmlReview(StoredReview source) {
    this.source = source;
    this.stored = source.stored();
    this.reviewed = source.reviewed();
    this.game = reviewed.game();
  }

  private String name(int seat) {
    return html(stored.players().get(seat));
  }

  String write() {
    String title = "%s %s, %s %s".formatted(name(0), game.total(0), name(1), game.total(1));
    page.append(Resources.text("review/head.html"))
        .append("<title>" + title + "</title>\n<main>\n<h1>" + title + "</h1>\n");
    page.append(
        "<p class=\"soft\">%s A review by rackql. %s Open a turn to see its board.</p>\n"
            .formatted(html(source.summary()), html(source.lexiconText())));
    Stream.of("title", "comment").map(game.record()::pragma).forEach(this::note);
    chart(WinChart.of(reviewed));
    page.append(
        "<svg class=\"parts\" aria-hidden=\"true\"><defs>"
            + BoardDrawing.squares(game.equipment().layout()));
    game.steps().stream()
        .filter(step -> step.move() != null)
        .forEach(
            step ->
                page.append(
                    "\n" + BoardDrawing.tiles(step.before().board(), "tiles-" + step.turn())));
    page.append("</defs></svg>\n");
    page.append(
        "<p class=\"columns"
            + " soft\"><span></span><span>player</span><span>move</span><span>score</span><span>total</span><span>lost</span></p>\n");
    game.steps().forEach(this::turn);
    return page + "</main>\n</html>\n";
  }

  private void chart(WinChart chart) {
    var line = new StringJoiner(" ");
    var events = new StringBuilder();
    for (WinChart.Point point : chart.points()) {
      int x = across(point.turn());
      long y = down(point.value(), chart);
      line.add(x + "," + y);
      events.append(
          "<a href=\"#turn-%s\"><circle class=\"%s\" cx=\"%s\" cy=\"%s\" r=\"%s\"><title>Turn %s: %s</title></circle></a>\n"
              .formatted(
                  point.turn(),
                  point.isMistake() ? "mistake" : "sound",
                  x,
                  y,
                  point.isMistake() ? 7 : 4,
                  point.turn(),
                  point.label()));
    }
    page.append(
        """
        <figure><figcaption>The %s after each turn, for %s. A large dot is a mistake.</figcaption>
        <svg class="chart" viewBox="-100 -15 %s %s">%s
        <polyline points="%s"/>%s</svg></figure>
        """
            .formatted(
                chart.isChance() ? "chance of winning" : "lead",
                name(0),
                CHART_WIDTH + 100,
                CHART_HEIGHT + 80,
                axes(chart),
                line,
                events));
  }

  private int across(int turn) {
    return CHART_WIDTH * turn / (game.steps().size() + 1);
  }

  private static long down(double value, WinChart chart) {
    return Math.round(CHART_HEIGHT * (chart.high() - value) / (chart.high() - chart.low()));
  }

  private String axes(WinChart chart) {
    var axes = new StringBuilder();
    for (int value : List.of(chart.low(), (chart.low() + chart.high()) / 2, chart.high())) {
      axes.append(
          "<path class=\"rule\" d=\"M0 %1$sh%2$s\"/><text x=\"-35\" y=\"%1$s\">%3$s</text>"
              .formatted(down(value, chart), CHART_WIDTH, value + (chart.isChance() ? "%" : "")));
    }
    int turns = game.steps().size();
    for (int turn = 1; turn <= turns; turn += 1 + turns / MOST_TICKS) {
      axes.append(
          "<text x=\"%s\" y=\"%s\">%s</text>".formatted(across(turn), CHART_HEIGHT + 22, turn));
    }
    return axes
        + "<text x=\"%s\" y=\"%s\">Turn</text><text transform=\"rotate(-90)\" x=\"%s\" y=\"-86\">%s</text>"
            .formatted(
                CHART_WIDTH / 2,
                CHART_HEIGHT + 50,
                -CHART_HEIGHT / 2,
                chart.isChance() ? "Chance" : "Lead");
  }

  private void turn(Replay.Step step) {
    TurnReview review = reviewed.review(step);
    boolean isMistake = review != null && review.isMistake();
    String cost = review != null && isMistake ? "−" + review.cost() : "";
    page.append(
        "<details class=\"%s\"><summary><span>%s</span><span>%s</span><b>%s</b><span>%s</span><span>%s</span><em>%s</em></summary>\n<div id=\"turn-%2$s\">"
            .formatted(
                isMistake ? "mistake" : "sound",
                step.turn(),
                name(step.event().seat()),
                html(step.text()),
                (step.score() < 0 ? "" : "+") + step.score(),
                step.total(),
                cost));
    String rack =
        "Rack <b>%s</b>, with %s in the bag. "
            .formatted(html(ReplayRows.rack(step)), step.before().bagSize());
    page.append(
        "<p>"
            + (step.event().kind().isTurn() ? rack : "")
            + html(reviewed.remark(step))
            + "</p>\n");
    if (review != null && review.explanation() != null) {
      explain(review.explanation());
    }
    Move played = step.move();
    Move best = review == null ? null : review.best();
    if (played != null) {
      page.append("<div class=\"boards\">" + board(step, played, "played", "Played"));
      page.append(best != null && !best.equals(played) ? board(step, best, "best", "Best") : "")
          .append("</div>\n");
    }
    if (review != null) {
      words("Missed bingos", review.words().missedBingos());
      words("True words with those tiles", review.words().phonyAnagrams());
    }
    note(step.event().note());
    page.append("</div></details>\n");
  }

  private void explain(Explanation why) {
    page.append("<p>" + html(why.why()) + "</p>\n<p class=\"soft\">")
        .append("Cause: " + Choices.name(why.cause()) + ". ")
        .append(why.details().stream().map(Cells::html).collect(joining("<br>")))
        .append("</p>\n");
  }

  private static String board(Replay.Step step, Move move, String style, String what) {
    Board board = step.before().board();
    String label = "%s: %s, for %s".formatted(what, MoveText.of(board, move), move.score());
    return "<figure><figcaption>%s</figcaption>%s</figure>"
        .formatted(
            html(label), BoardDrawing.with(board, "tiles-" + step.turn(), move, style, label));
  }

  private void words(String heading, List<String> missed) {
    if (missed.isEmpty()) {
      return;
    }
    page.append("<h2>" + heading + "</h2><ul>");
    for (String word : missed.subList(0, Math.min(WORDS_SHOWN, missed.size()))) {
      page.append(
          "<li><b>%s</b> %s"
              .formatted(html(game.tiles().upper(word)), html(source.words().definition(word))));
    }
    page.append(
            missed.size() > WORDS_SHOWN ? "<li>and " + (missed.size() - WORDS_SHOWN) + " more" : "")
        .append("</ul>\n");
  }

  private void note(String text) {
    if (!text.isEmpty()) {
      page.append(
          "<blockquote>"
              + text.lines().map(Cells::html).collect(joining("<br>"))
              + "</blockquote>\n");
    }
  }
}
