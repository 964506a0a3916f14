package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The Board view, where a position is set up and a game is followed. */
class BoardIT extends PageCase {
  private void awaitValue(String square, int value) {
    page.one(square(square) + " .tile[data-value='" + value + "']");
  }

  private void awaitScores(int first, int second) {
    page.awaitText("#score-0", "^" + first + "$");
    page.awaitText("#score-1", "^" + second + "$");
  }

  @Test
  void aGameIsFollowedFromTypedAndListedPlays() {
    openBoard("english");
    page.click(square("G8"));
    page.type("cat", Keys.ENTER);
    awaitScores(10, 0);
    page.fill("#board-rack", "sqv");
    page.awaitText("#plays tbody tr", "^\\S+ [CS]CATS? 6|^\\S+ CATS 6");
    page.hover("#plays tbody tr");
    page.awaitCount("#setup-grid .new", 1);
    page.click("#plays tbody tr");
    page.hover("#theme");
    page.awaitText("#cgp", "/QV 10/6 0$");
    page.one("#seat-0:checked");

    // The next click counts, on a premium square or a tile.
    page.click(square("G7"));
    page.one(square("G7") + "[data-arrow]");
    page.fill("#score-1", "300");
    page.awaitText("#cgp", "/QV 10/300 0$");
    page.reload();
    awaitScores(10, 300);
  }

  @Test
  void typingPassesOverTilesAndLeavesABlankABlank() {
    setUp("15/15/15/15/15/15/15/7zONED3/15/15/15/15/15/15/15 /");
    page.click(square("H8"));
    page.type(" za");
    page.awaitText("#board-status", "^H8 ZA scores 1 point");
    page.awaitText("#board-status .blank-letter", "^Z$");
    page.awaitText("#cgp", "/7zONED3/7A7/");
    page.type(Keys.ESCAPE);
    page.click(square("M8"));
    page.type(" cats");
    page.awaitText("#board-status", "runs off the board");
    page.awaitText("#cgp", "/7zONEDCAT/");
  }

  @Test
  void aTypedPlayComesFromTheRackAndAWrongBoardIsStillSaved() {
    setUp(CAT + " QIZ/");
    page.click(square("H7"));
    page.type(" qat");
    page.awaitText("#board-status", "^H7 QAT scores");
    page.type(Keys.ESCAPE);
    page.click(square("A1"));
    page.type("zzz");
    page.awaitText("#board-status.error", "Too many Z");
    page.reload();
    page.awaitText("#board-status.error", "Too many Z");
    page.awaitText("#cgp", "^Z14/Z14/Z14/");
  }

  @Test
  void whatIsOddAboutAPlayIsSaidBeforeItCounts() {
    setUp(CAT + " ZXYAEB?/");
    page.click(square("J8"));
    page.type("s");
    page.awaitText("#board-status", "The rack has no S. Shift makes");
    page.type(Keys.BACK_SPACE, "zz");
    page.awaitText("#board-status", "Too many Z");
    page.type(Keys.ENTER, Keys.BACK_SPACE);
    page.awaitText("#board-status", "^8G CATZ scores 15 points. Not in the lexicon: CATZ");
    page.click("#seat-1");
    page.type(Keys.ENTER);
    page.awaitText("#board-status", "^8G CATZ for 15. Not in the lexicon");
    awaitScores(0, 15);
  }

  @Test
  void aFollowedGameEndsWithTheTilesLeft() {
    openBoard("turkish");
    // With this play, all are on the board but two blanks, an I and an R.
    page.fill("#cgp", CAT.replace("15/6CAT6", "KKKKKKKRRRRR3/İİİİİİİII6") + " I/ 0/9\n");
    page.awaitText("#board-unseen", "^4 unseen");
    page.click(square("J8"));
    page.type("ı", Keys.ENTER);
    page.awaitText("#board-turns tbody tr:last-child", "Player 2's tiles left .* 6 \\d+$");
    page.awaitText("#board-status", "Player 1 wins, \\d+ to 9.$");
    page.reload();
    page.awaitText("#board-status", "^Player 1 wins");
    page.fill("#cgp", CAT.replace("15/6CAT6", "KKKKKKKRRRRR3/İİİİİİİIII5") + " / 0/9\n");
    page.awaitText("#score-0", "^0$");
    page.click("#board-end");
    page.awaitText("#board-status", "^Player 2 wins, 15 to 0");
  }

  @Test
  void tilesAreDraggedAndTakenBack() {
    setUp(CAT + " SO?/");
    page.drag("#view-board .rack .tile:nth-child(2)", square("A1"));
    page.drag(square("A1"), square("J8"));
    page.awaitText("#board-status", "^8G CATS scores 6");
    page.drag("#view-board .rack .tile:nth-child(3)", square("F8"));
    page.one("#chooser");
    page.type("s");
    page.awaitText("#cgp", "/5sCATS5/.* O/");
    page.click(square("J8"));
    page.awaitText("#cgp", "/5sCAT6/.* OS/");
    page.drag(square("G8"), "#cgp");
    page.awaitText("#cgp", "/5s1AT6/");
  }

  @Test
  void undoAndRedoCoverEverythingEvenAfterAReload() {
    setUp(CAT + " / 5/3");
    page.choose("#layout", "super");
    page.awaitText("#cgp", "/9CAT9/");
    page.click("#clear-board");
    page.awaitCount("#setup-grid .tile", 0);
    openFile(ENDGAME);
    page.awaitText("#step", "^Turn 1 of");
    page.click(square("A1"));
    page.type("axe");
    page.awaitText("#step", "^Your own line");
    page.reload();
    page.awaitText("#step", "^Your own line");
    List<String> states = List.of("^15/.* ADILORR/", "^(21/){20}", "/9CAT9/", "/6CAT6/.* 5/3");
    page.click("#board-undo");
    for (String state : states) {
      page.awaitText("#cgp", state);
      page.control("z");
    }
    page.awaitCount("#setup-grid .tile", 0);
    for (int i = states.size() - 1; i >= 0; i--) {
      page.control("y");
      page.awaitText("#cgp", states.get(i));
    }
    page.click("#board-redo");
    page.awaitText("#cgp", "^AXE12/");
  }

  @Test
  void aBoardIsDrawnWithTheTilesThatScoreOnIt() {
    openBoard("english");
    page.click(square("H8"));
    page.type("ku");
    awaitValue("I8", 1);
    page.choose("#layout", "wwf");
    awaitValue("I8", 2);
    page.awaitText("#board-status", "KU scores 7");
    page.choose("#layout", "standard");
    awaitValue("I8", 1);
    page.click("#board-place");
    page.choose("#lexicon", "french");
    awaitValue("H8", 10);
    page.click("#board-undo");
    page.awaitText("#board-status", "KU scores 22");
    awaitValue("H8", 10);
  }

  @Test
  void aDigraphAndADottedCapitalAreTyped() {
    openBoard("spanish");
    page.click(square("H8"));
    page.type("chal");
    page.awaitText("#cgp", "/7\\[CH]AL5/");
    page.store();
    openBoard("turkish");
    page.click(square("H8"));
    page.type("i");
    page.click("#keys .tile[data-value='2']");
    page.awaitText("#cgp", "/7İI6/");
    assertThat(page.text("#keys")).contains("İ", "I");
  }

  @Test
  void analysisSaysWhatIsEstimatedAndWhenItWasStopped() {
    setUp(CAT + " /");
    page.click("#analyze");
    page.awaitText("#board-status.error", "Give one with the Rack box");
    page.fill("#board-rack", "aeinrst");
    page.awaitText("#board-status", "top 50");
    page.choose("#analysis-time", "60");
    page.doubleClick("#analyze");
    page.hover("#theme");
    assertThat(page.text("#board-status")).isEqualTo("Analysing");
    page.click("#stop");
    page.awaitText("#board-status", "^Stopped after [\\d.]+ s. Best first, by simulation");
    assertThat(page.text("#plays tbody tr")).endsWith("estimated");
  }

  @Test
  void theBoardTermAndTheOpponentsTilesAreShownForAGameThatIsFollowed() {
    openBoard("english");
    page.click(square("H8"));
    page.type("hm", Keys.ENTER);
    awaitScores(14, 0);
    page.fill("#board-rack", "aegiotv");
    page.choose("#move-order", "win");
    page.awaitText("#plays thead", "equity\\s+board\\s+win");
    page.awaitText("#plays tbody tr", " [-+]?\\d+\\.\\d \\d+\\.\\d%$");
    page.choose("#analysis-time", "2");
    page.click("#analyze");
    page.awaitText("#board-opponent", "likeliest tiles.* S.\\d+%");
    page.click("#board-pass");
    page.awaitCount("#board-opponent:not([hidden])", 0);
  }

  @Test
  void aSecondTabTakesTheNewerBoard() {
    setUp(CAT + " /");
    String first = chromium.getWindowHandle();
    chromium.switchTo().newWindow(WindowType.TAB);
    openBoard("english");
    page.fill("#score-0", "77");
    String saved = page.stored("board");
    String second = chromium.getWindowHandle();
    chromium.switchTo().window(first);
    awaitScores(77, 0);
    assertThat(page.stored("board")).as("following saves nothing").isEqualTo(saved);
    chromium.close();
    chromium.switchTo().window(second);
  }

  @Test
  void aPositionOfTheFirstReleaseOpens() {
    // Words With Friends has five Ns, but that release played there with six.
    page.store("position", CAT.replace("6CAT6", "5NNNNNN4") + " AB/ 7/2 0 bdn wwf;");
    page.open("#board");
    awaitValue("H8", 1);
    page.reload();
    page.awaitText("#cgp", "5NNNNNN4.* AB/ 7/2 0 .*ld english;");

    page.store("position", CAT.replace("CAT", "[CH]AL") + " / 0/0 0");
    page.open("#board");
    page.awaitText("#board-status.error", "did not open");
    page.choose("#lexicon", "spanish");
    page.awaitText(square("G8"), "^CH$");
  }
}
