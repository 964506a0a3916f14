package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.json.Json;

/** Challenges, clocks, the word judge and the apps' boards. */
class ClubPlayIT extends PageCase {
  /** Seed 3 deals ACLORTY. */
  private void openGameWith(String option, String value) {
    Map<String, Object> dealt =
        new Json()
            .toType(
                server.get("page/play", "seed", "3", "level", "9", option, value).body(),
                Json.MAP_TYPE);
    page.store("game", (String) dealt.get("game"));
    page.open("#play");
    page.one("#hint");
  }

  @Test
  void aPhonyIsScoredLikeAnyPlayAndEitherSideMayChallenge() {
    openGameWith("challenge", "5");
    page.click(square("H8"));
    page.type("ctryloa");
    page.awaitText("#submit", "^Play for \\d+$");
    page.type(Keys.ENTER);
    page.awaitText(
        "#play-status",
        "^rackql challenged 8H CTRYLOA. It is not acceptable, and comes off. rackql: .* Your turn");
    page.reload();
    page.click("#challenge-play");
    page.awaitText("#play-status", "^You challenged .* earns 5 more points. Your turn");
    assertThat(page.all("#challenge-play:disabled")).hasSize(1);
    page.click("#undo");
    page.one("#challenge-play");
    while (!page.awaitText("#play-status", "Your turn|last play").contains("last play")) {
      page.one("#pass").sendKeys(Keys.ENTER);
    }
    page.reload();
    page.awaitText("#pass", "Accept");
    page.click("#pass");
    page.awaitText("#play-status", "^rackql wins");
  }

  @Test
  void theClockPausesWhileThePageIsClosedAndTenMinutesOverLose() {
    openGameWith("clock", "25");
    page.awaitText("#my-clock", "^24:5");
    String thought = page.stored("thought");
    String game = page.stored("game");
    page.store("game", game, "thought", thought.replaceFirst("[\\d.]+}", "1530000}"));
    page.open("#play");
    page.awaitText("#my-clock.overtime", "^−0:[345]");
    page.click("#pass");
    awaitTurns(2);
    assertThat(page.stored("game")).containsPattern("#note Time: 15[3-6]\\d\\.\\d s");
    page.awaitText("#their-clock", "^2[45]:");
    page.await("the time", () -> page.stored("thought") != null);
    page.store(
        "game",
        page.stored("game"),
        "thought",
        page.stored("thought").replaceFirst("[\\d.]+}", "600000}"));
    page.open("#play");
    page.awaitText("#play-status", "You lost on time");
    assertThat(page.text("#my-score")).isEqualTo("-100");
  }

  private void paintTripleWord(String square) {
    page.click("#premiums-clear");
    page.click("#premiums [value=T]");
    page.click("#premium-grid [data-square=" + square + "]");
    page.click("#premiums-ok");
  }

  @Test
  void aRandomWordfeudBoardIsCopiedAndKeptThroughAGame() {
    openBoard("english");
    page.choose("#layout", "wordfeud");
    page.awaitText("#cgp", "bdn wordfeud;");
    page.click("#board-premiums");
    paintTripleWord("I8");
    page.awaitCount("#setup-grid [data-premium=T]", 1);
    page.click(square("H8"));
    page.type("cat", Keys.ENTER);
    page.awaitText("#score-0", "^18$");
    page.reload();
    page.awaitText("#score-0", "^18$");
    assertThat(page.all("#setup-grid [data-premium=T]")).hasSize(1);
    assertThat(page.text("#layout")).isEqualTo("wordfeud");
  }

  @Test
  void aNewGameHasTheChosenRulesAndBoard() {
    openGame(3);
    page.click("#game-rules summary");
    page.choose("#game-challenge", "double");
    page.fill("#game-clock", "3");
    page.choose("#game-layout", "wordfeud");
    page.click("#game-premiums");
    paintTripleWord("A1");
    page.awaitText("#game-premiums", "changed");
    page.click("#new-game");
    page.awaitText("#opponent", "double challenge, 3:00 a side");
    page.awaitText("#my-clock", "^2:5");
    page.reload();
    page.awaitCount("#game-grid [data-premium=T]", 1);
  }

  @Test
  void theJudgeFillsTheWindowGivesOneVerdictAndClearsItself() {
    page.open("?lexicon=english#judge");
    page.one("#judge-words");
    assertThat(
            page.script(
                "return document.querySelector('#view-judge').offsetHeight === innerHeight"))
        .isEqualTo(true);
    page.type("qi tacz\n\n");
    page.awaitText("#judgement", "^NOT ACCEPTABLE QI TACZ Lexicon: english$");
    page.type("za, qi\n");
    page.awaitText("#judgement", "^ACCEPTABLE ZA QI Lexicon");
    page.one("#judge-words");
    assertThat(page.text("#view-judge")).doesNotContain("QI");
    assertThat(page.text("#judge-words")).isEmpty();
  }
}
