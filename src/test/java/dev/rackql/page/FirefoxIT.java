package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Browser;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.print.PageSize;

/** The main path through each view, in a second browser. */
class FirefoxIT extends PageCase {
  private static FirefoxDriver firefox;

  @BeforeEach
  void useFirefox() {
    if (firefox == null) {
      firefox = Browser.firefox(downloads);
    }
    page = new Page(firefox, server.url(), server.key());
    page.store();
  }

  @AfterAll
  static void quit() {
    if (firefox != null) {
      firefox.quit();
    }
  }

  @Test
  void wordsAreFoundAndQueried() {
    page.open("");
    page.fill("#rack", "banans?");
    page.click("[data-word=bananas]");
    page.awaitText("#odds-table", "1 in");
    page.type(Keys.ESCAPE);
    page.click("#show-sql");
    page.awaitText("#statement", "select");
    page.click("#open-sql");
    page.awaitText("#sql-rows", "bananas");
    page.click("#sql-download");
    assertThat(awaitDownload("rackql.csv")).content().contains("bananas");
    firefox.navigate().back();
    page.one("[data-word=bananas]");
  }

  @Test
  void aCheatSheetPrintsOnTwoPages() throws IOException {
    Path sheet = SheetIT.export(TestDb.reference("enable1"), "firefox", "--length 2-3 --compact");
    Printed printed = Printed.of(sheet, PageSize.US_LETTER, firefox);
    assertThat(printed.pages()).isEqualTo(2);
    assertThat(printed.capitals()).hasSize(1068);
  }

  @Test
  void aGameIsFollowedAndARecordIsRead() {
    openBoard("english");
    page.click(square("G8"));
    page.type("caT", Keys.ENTER);
    page.awaitText("#score-0", "^8$");
    page.fill("#board-rack", "sq");
    page.drag("#view-board .rack .tile", square("J8"));
    page.awaitText("#board-play", "Play for 5");
    page.click("#plays:not([aria-busy=true]) td");
    page.one("#seat-0:checked");
    openFile(ENDGAME);
    page.click("#step-on");
    page.reload();
    page.awaitText("#step", "^Turn 2 of");
  }

  @Test
  void aCardIsAnsweredAndGradedAnew() {
    openQuiz("turkish", "kır --anagram");
    page.one("#guess").sendKeys("KIR", Keys.ENTER);
    page.awaitText("#asked", "All done");
    page.type("2");
    page.awaitText("#verdict", "IKR: hard, due tomorrow");
    assertThat(answersIn("turkish")).containsExactly("ıkr,hard,kır");
  }

  @Test
  void aTurnIsPlayedAndTakenBack() {
    openGame(3);
    page.click(square("H8"));
    page.type("caro");
    page.drag("#my-rack > :nth-child(3)", square("L8"));
    page.awaitText("#submit", "Play for 16");
    page.type(Keys.ENTER);
    awaitTurns(2);
    page.doubleClick("#pass");
    awaitTurns(4);
    page.control("z");
    awaitTurns(2);
    page.click("#shuffle");
    page.type("t");
    page.awaitCount("#game-grid .new", 1);
  }
}
