package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

class PlayIT extends PageCase {
  private void layCarol() {
    openGame(3);
    page.click(square("H8"));
    page.type("carol");
    page.awaitText("#submit", "^Play for 16$");
  }

  @Test
  void aGameIsPlayedToItsEndAndSurvivesAReload() {
    openGame(3);
    page.click(square("H8"));
    page.type("ca");
    page.click("#my-rack > :nth-child(5)");
    page.drag("#my-rack > :nth-child(4)", square("K8"));
    page.type("l", Keys.ENTER);
    awaitTurns(2);
    page.reload();
    page.awaitText("#my-score", "^16$");
    while (page.awaitText("#play-status", "Your turn|wins?,|tie").contains("Your turn")) {
      page.one("#pass").sendKeys(Keys.ENTER);
    }
    assertThat(page.text("#turns tbody tr:last-child")).contains("your tiles left");
    assertThat(page.text("#play-status"))
        .isEqualTo("rackql wins, " + page.text("#their-score") + " to 16.");
    page.click("#save-game");
    Outcome replay = db.run("replay", awaitDownload("rackql.gcg").toString());
    assertThat(replay.out()).contains("8H CAROL", "tiles left");
    assertThat(replay.err()).isEmpty();
  }

  @Test
  void aWordIsTypedThroughATileWithOrWithoutIt() {
    layCarol();
    page.type(Keys.ENTER);
    awaitTurns(2);
    page.click(square("H8"));
    page.type(" ");
    // T and Y were kept, and the first of them lands past whatever the reply has added.
    page.type("ct");
    page.awaitCount("#game-grid .new", 1);
    String laid = page.one(".square:has(.new)").getDomAttribute("aria-label");
    page.type(Keys.BACK_SPACE);
    page.click(square("H8"));
    page.type("t");
    assertThat(page.one(".square:has(.new)").getDomAttribute("aria-label")).isEqualTo(laid);
    assertThat(laid).matches("H\\d+ T");
  }

  @Test
  void keysAndThePlayButtonWorkAfterEveryButton() {
    layCarol();
    page.click("#hint");
    page.one("#hints tbody tr");
    page.one("#submit");
    for (String button : List.of("#recall", "#shuffle", "#hint", "#save-game")) {
      page.click(button);
      page.one("#pass");
      page.type("t");
      page.awaitCount("#game-grid .new", 1);
      page.type(Keys.ESCAPE);
      page.awaitCount("#game-grid .new", 0);
    }
    page.type("cry");
    page.lose("action=move");
    page.click("#submit");
    page.awaitText("#play-status.error", "does not answer");
    page.mend();
    page.click("#submit");
    awaitTurns(2);
  }

  @Test
  void laidTilesAreSavedAndSoIsAMoveBeforeItsReply() {
    layCarol();
    page.reload();
    page.awaitText("#submit", "^Play for 16$");
    page.lose("action=reply");
    page.type(Keys.ENTER);
    page.one("#retry");
    assertThat(page.stored("game")).contains("8H CAROL").doesNotContain(">rackql");
    page.reload();
    awaitTurns(2);
  }

  @Test
  void aDoubleClickActsOnceAndUndoCanBeRedone() {
    openGame(3);
    page.click("#pass");
    awaitTurns(2);
    page.hover("#theme");
    page.doubleClick("#pass");
    awaitTurns(4);
    String game = page.stored("game");
    page.reload();
    awaitTurns(4);
    int top = page.one("#undo").getRect().y;
    page.click("#undo");
    awaitTurns(2);
    assertThat(page.one("#undo").getRect().y).isEqualTo(top);
    page.control("y");
    awaitTurns(4);
    assertThat(page.stored("game")).isEqualTo(game);
  }

  @Test
  void anExchangeHintIsOnlyOffered() {
    openGame(1);
    page.click("#hint");
    page.one("#hints tbody").findElement(By.xpath("tr[td='exchange']")).click();
    page.one("#choices [aria-pressed=true]");
    assertThat(page.stored("game")).doesNotContain(">you");
    page.type(Keys.ENTER);
    awaitTurns(2);
    assertThat(page.stored("game")).contains(">you: IIILNSY -I");
  }

  @Test
  void aStaleTabCannotOverwriteANewerGame() {
    layCarol();
    // As if it had slept through the other tab's move.
    page.script("addEventListener('storage', (event) => event.stopImmediatePropagation(), true)");
    page.script("addEventListener('focus', (event) => event.stopImmediatePropagation(), true)");
    String stale = chromium.getWindowHandle();
    chromium.switchTo().newWindow(WindowType.TAB);
    page.open("#play");
    page.click("#pass");
    awaitTurns(2);
    String newer = page.stored("game");
    chromium.close();
    chromium.switchTo().window(stale);
    page.type(Keys.ENTER);
    awaitTurns(2);
    assertThat(page.stored("game")).isEqualTo(newer);
    assertThat(page.text("#my-score")).isEqualTo("0");
  }

  @Test
  void aGameThatFailsToOpenIsKeptAndTriedAgain() throws IOException {
    String game = Files.readString(Path.of("src/test/resources/releases/0.1.0/game.gcg"));
    page.store("game", game);
    block("*/page/play");
    try {
      page.open("#play");
      page.awaitText("#play-status.error", "^The game did not open");
    } finally {
      block();
    }
    page.click("#new-game");
    chromium.switchTo().alert().dismiss();
    assertThat(page.stored("game")).isEqualTo(game);
    page.click("#retry");
    awaitTurns(4);
    assertThat(page.text("#my-rack").replaceAll("\\s", "")).isEqualTo("IIILNSY");
  }

  @Test
  void aDownloadInMidGameKeepsTheComputersSecrets() throws IOException {
    page.store("game", Files.readString(Path.of("src/test/resources/releases/0.1.0/game.gcg")));
    page.open("#play");
    awaitTurns(4);
    page.doubleClick("#save-game");
    Path saved = awaitDownload("rackql.gcg");
    assertThat(saved).content().contains("IIILNSY").doesNotContain("MST", "DR", "seed", "#rack2");
    assertThat(db.run("replay", saved.toString()).succeeded().err()).isEmpty();
    assertThat(db.run("moves", saved.toString()).succeeded().out()).contains("LINY");
    assertThat(downloaded()).hasSize(1);
  }

  @Test
  void theLevelIsKeptAndTheChampionIsNamed() {
    openGame(3);
    page.choose("#level", "10");
    page.reload();
    page.awaitText("#opponent", "^Level 9");
    page.click("#new-game");
    page.awaitText("#opponent", "^Level 10, the champion");
  }
}
