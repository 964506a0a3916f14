package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

/** By finger alone, on a small screen. */
class PhoneIT extends PageCase {
  private List<Rectangle> places(String selector) {
    return page.all(selector).stream().map(WebElement::getRect).toList();
  }

  @Test
  void aTurnIsPlayedWithEverythingInSightAndNothingMoving() {
    resize(390, 720);
    openGame(3);
    String fixed = "#submit, #pass, #hint, #my-rack > :last-child";
    List<Rectangle> before = places(fixed);
    page.tap(square("A1"));
    page.tap("#my-rack > :nth-child(1)");
    page.swipe("#my-rack > :nth-child(6)", square("B1"));
    page.awaitCount("#game-grid .new", 2);
    page.awaitText("#play-status", "first|cent|start");
    assertThat(places(fixed)).isEqualTo(before);
    page.tap(square("A1"));
    page.awaitCount("#game-grid .new", 1);
    page.tap("#hint");
    assertThat(page.isInSight("#hints tbody tr")).isTrue();
    page.tap("#hints tbody tr");
    page.awaitText("#submit", "Play for");
    assertThat(List.of("#game-grid", "#play-status", "#submit", "#my-score", "#their-score"))
        .allMatch(page::isInSight);
    page.tap("#submit");
    awaitTurns(2);
    assertThat(places(fixed)).isEqualTo(before);
  }

  @Test
  void aGameIsFollowedWithTheBoardInSight() {
    resize(390, 720);
    setUp(CAT + " AEINRST/");
    page.tap("#plays tbody tr:nth-child(20)");
    page.awaitCount("#setup-grid .new", 7);
    assertThat(List.of("#setup-grid", "#board-status", "#board-play", "#score-0", "#score-1"))
        .allMatch(page::isInSight);
    String score = page.awaitText("#board-play", "for").replaceAll("\\D", "");
    page.tap("#board-play");
    page.awaitText("#score-0", "^" + score + "$");
    page.tap(square("A1"));
    assertThat(page.isInSight("#keys .tile")).isTrue();
    page.tap("#keys .tile");
    page.awaitText("#cgp", "^A");
    page.tap("#clear-board");
    openFile(ENDGAME);
    assertThat(page.isInSight("#step-on")).isTrue();
  }

  @Test
  void theWaysToBeginAreInSightAndSoAreTheBoardAndRackInLandscape() {
    resize(390, 844);
    page.open("#play");
    page.one("#hint");
    assertThat(List.of("#new-game", "#level")).allMatch(page::isInSight);
    resize(844, 390);
    assertThat(List.of("#game-grid", "#my-rack", "#play-status", "#pass"))
        .allMatch(page::isInSight);

    resize(390, 844);
    setUp(CAT + " ZXYAEB?/");
    assertThat(page.isInSight("#open-game")).isTrue();
    page.tap(square("J8"));
    page.type("sqv");
    page.awaitText("#board-status", "Shift makes a blank");
    String hidden = "return arguments[0].scrollHeight - arguments[0].clientHeight";
    assertThat(page.script(hidden, page.one("#board-status"))).isEqualTo(0L);
    assertThat(page.isInSight("#board-status")).isTrue();
  }

  @Test
  void theChanceOfWinningIsInSight() {
    resize(390, 720);
    setUp(CAT + " AEINRST/");
    String win = "#plays tbody tr:first-child td:nth-child(%s)";
    page.choose("#move-order", "win");
    page.awaitText(win.formatted(7), "%");
    assertThat(page.script("return plays.scrollWidth - plays.clientWidth")).isEqualTo(0L);
    page.choose("#analysis-time", "2");
    page.tap("#analyze");
    page.awaitText("#board-status", "Value is");
    assertThat(page.isInSight(win.formatted(6))).isTrue();
  }

  @Test
  void cardsAreThoughtOfAndGradedWithNothingMoving() {
    resize(320, 560);
    openQuiz("spanish", "--sort word");
    page.tap("#quiz-go");
    page.awaitText("#answers", "^CAL$");
    String fixed = "#quiz-go, #grades button";
    List<Rectangle> before = places(fixed);
    page.tap("#grades [value=easy]");
    page.awaitText("#asked", "^A CH L$");
    page.tap("#quiz-go");
    page.awaitText("#answers", "^CHAL$");
    assertThat(places(fixed)).isEqualTo(before);
    assertThat(List.of("#asked .tiles", "#quiz-undo", "#answers li", "#lexicon"))
        .allMatch(page::isInSight);
    page.tap("#quiz-undo");
    page.awaitText("#asked", "^A C L$");
    List.of(2, 3, 1, 3, 3).forEach(tile -> page.tap("#asked .tile:nth-child(" + tile + ")"));
    assertThat(page.text("#guess")).isEqualTo("CAL");
    page.tap("#quiz-go");
    page.awaitText("#asked", "^A CH L$");
    // Or the next tap would be the second of a double one.
    page.tap("#quiz-left");
    // As with a keyboard over the rest.
    resize(320, 300);
    page.tap("#quiz-go");
    page.awaitText("#answers", "^CHAL$");
    assertThat(List.of("#grades", "#answers strong")).allMatch(page::isInSight);
    page.tap("#grades [value=hard]");
    page.awaitText("#asked", "All done. 2 of 2 right");
    page.tap("#quiz-end");
    page.awaitText("#study-today", "Nothing is due until");
    assertThat(page.script("return document.documentElement.scrollWidth"))
        .isEqualTo(page.script("return document.documentElement.clientWidth"));
    assertThat(answersIn("spanish")).containsExactly("acl,good,cal", "a[ch]l,hard,");
  }

  @Test
  void nothingScrollsSidewaysAndNoWordBreaks() {
    resize(320, 640);
    Map.of("sql", "#queries button", "board", "#setup-grid *", "play", "#hint", "find", ".word")
        .forEach(
            (view, part) -> {
              page.open("?length=15#" + view);
              page.one(part);
              assertThat(page.script("return document.documentElement.scrollWidth <= innerWidth"))
                  .as(view)
                  .isEqualTo(true);
            });
    page.open("?starts=mis&length=15");
    page.one(".word");
    List<Rectangle> tiles = places(".word:first-child .tile");
    assertThat(tiles).hasSize(15).allMatch(tile -> tile.y == tiles.get(0).y && tile.x < 300);
    resize(390, 720);
    assertThat(List.of("#filters summary", "#find-status", ".word .tiles"))
        .allMatch(page::isInSight);
  }
}
