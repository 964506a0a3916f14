package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Season;
import dev.rackql.testing.Served;
import dev.rackql.testing.SiteStandIn;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A player fetches a game, learns why a turn lost, and drills it, on a server of their own. */
class CoachIT extends PageCase {
  @TempDir Path folder;

  @Test
  void fromANicknameToADrill() throws Exception {
    TestDb own = Season.database(folder);
    try (var site = new SiteStandIn();
        Served served = Served.start(own, site.variables())) {
      site.add(1, "TIME", 1);
      site.add(2, "RESIGNED", 0);
      site.records.put("game2", ">annb: ADDEILL 8G DAD +10 10\n>zoe: EEIOOUU -OOUU +0 0\n");
      page = new Page(chromium, served.url(), served.key());
      page.forget("knows-bundled", "yes", "player", "annb");
      page.open("#games");
      page.fill("#fetch-link", "http://127.0.0.1:1/game.gcg\n");
      page.awaitText("#games-status", "names no game and no player");
      assertThat(site.requests).isEmpty();
      page.fill("#fetch-link", "ann_b\n");
      page.awaitText("#games-status", "Stored 2 games");
      page.awaitText("#game-rows", "1\\. annb.*resigned.*Mar 2, 2026.*2\\. annb.*ended by time");
      page.click("#review-all");
      page.awaitText("#games-status", "Reviewed 2 games");
      page.awaitText("#cause-rows", "Plays not seen|Unknown words");
      page.one("#cause-chart chart-box");

      page.open("#review/1/1");
      page.awaitText(
          "#review-details",
          "Why: .* scores \\d+ more.* played 8G DAD 10 EILL best 8. (DALLIED|DIALLED)");
      assertThat(page.isInSight("#review-details .explanation table")).isTrue();
      page.script(
          "[...document.querySelectorAll('#review-words button')].find((it) =>"
              + " it.textContent.includes(\"annb's\")).click()");
      page.awaitText("#review-news", "Added 1 card to mistakes");
      page.click("#review-news a");
      page.click("#start-quiz");
      drill(own);
    }
  }

  private void drill(TestDb own) {
    page.awaitText("#drill-details", "A new position from game 1, turn 1");
    page.click(square("H8"));
    page.type("ddl");
    page.awaitText("#drill-status", "^8H DDL scores");
    page.type("\n");
    page.awaitText("#drill-details", "DDL is not in the lexicon.* yours 8H DDL 0");
    page.await(
        "the miss",
        () -> own.sql("select grade, typed from answers").equals(List.of("again,8H DDL")));

    page.click("#views [href='#games']");
    page.one("#fetch-link");
    assertThat(page.all("#drill:not([hidden])")).isEmpty();
    page.click("#views [href='#study']");
    page.click("#drill-next");
    page.awaitText("#drill-details", "^A repeat");
    page.click("#drill-pass");
    page.awaitText("#drill-status", "^Wrong");
    page.click("#drill-undo");
    page.one("#drill-hint");
    page.awaitText("#drill-status", "^Find the best move");
    page.click("#drill-hint");
    page.awaitText("#drill-details", "once\\. The best move scores \\d+\\.$");
    String[] best = own.sql("select best from puzzles").get(0).split(" ", 2);
    page.click(square(best[0].substring(1) + "8"));
    page.type(best[1].toLowerCase(Locale.ROOT) + "\n");
    page.awaitText("#drill-status", "^Right, with 1 hint");
    page.type("\n");
    page.awaitText("#asked", "All done. 1 of 2 right");
    assertThat(own.sql("select grade from answers order by id")).containsExactly("again", "hard");

    page.type(Keys.ESCAPE);
    page.awaitText("#decks", "mistakes 1 0 0 1");
    page.click("#decks button");
    page.awaitText("#deck-cards", "ADDEILL on a board");
    page.click("#deck-close");
    page.click("#puzzle-starter-0");
    page.click("#study-status button");
    page.awaitText("#study-status", "stopped before the end");
  }

  @Test
  void aHintOrAnUndoMarksTheGame() {
    for (String help : List.of("#hint", "#undo")) {
      openGame(help.equals("#hint") ? 331 : 332);
      page.click("#pass");
      awaitTurns(2);
      assertThat(page.stored("game")).doesNotContain("#title");
      page.click(help);
      page.await("the help", () -> page.stored("assisted") != null);
      page.click("#pass");
      page.await(
          "the mark", () -> page.stored("game").contains("#title Played with hints or undo."));
    }
  }
}
