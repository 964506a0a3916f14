package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A game's record in the Board view. */
class RecordIT extends PageCase {
  @BeforeEach
  void openTheBoard() {
    openBoard("english");
  }

  @Test
  void theScoresAreThoseOfTheBoardShownAndAReloadKeepsThePlace() {
    openFile(ENDGAME);
    page.click("#step-on");
    page.type(Keys.PAGE_DOWN);
    page.awaitText("#step", "^Turn 3 of 23. Next is north: K5 BRAININ");
    page.reload();
    page.awaitText("#step", "^Turn 3 of 23");
    assertThat(page.text("#cgp")).contains("/6LAROID3/6OE7/");
    assertThat(List.of(page.text("#score-0"), page.text("#score-1"))).containsExactly("18", "8");
    page.click("#step-last");
    page.awaitText("#step", "^The record stops here. north leads, 442 to 314");
    page.click("#step-back");
    page.awaitText("#plays", "A12");
    assertThat(page.text("#board-play")).isEqualTo("Play");
    page.click("#analyze");
    page.awaitText("#board-status", "search of the endgame");
    assertThat(page.text("#plays tbody tr")).endsWith("proven");
  }

  /** The file is what users' browsers hold, so it is never written again. */
  @Test
  void aStoredBoardOpensWithItsRecordAndItsUndo() throws IOException {
    page.store("board", Files.readString(Path.of("src/test/resources/page/stored-board.json")));
    page.open("#board");
    page.awaitText("#cgp", "/6DOG6/7Z7/.* AS/ 0/10");
    page.click("#board-undo");
    page.awaitText("#step", "^Turn 2 of 2. Next is bo: 8G DOGS");
  }

  @Test
  void theEndGivesTheResultAndWhoseTilesAreCounted() throws IOException {
    String game = ">ann: DGO 8G DOG +10 10\n><i>bo: S 8G ...S +9 9\n><i>bo: (QZ) +40 49\n";
    Path saved = Files.write(file("a.gcg", ""), game.getBytes(StandardCharsets.UTF_16));
    openFile(saved);
    page.awaitText("#game-warnings", "Turn 2: it scores 6, and the record says 9");
    page.click("#step-last");
    page.awaitText("#step", "^<i>bo wins, \\d+ to 10");
    page.click("#step-back");
    page.awaitText("#step", "ann's tiles left");
  }

  @Test
  void aRecordBringsItsOwnBoardAndTilesAndABadFileChangesNothing() throws IOException {
    page.choose("#layout", "super");
    page.one(square("U21"));
    openFile(file("b.gcg", "#board-layout wwf\n#tile-distribution wwf\n>a: UP 8H UP +6 6\n"));
    page.click("#step-last");
    page.one(square("H8") + " .tile[data-value='2']");
    assertThat(page.text("#layout")).isEqualTo("wwf");
    String shown = page.text("#cgp");
    openFile(file("c.gcg", ">a: UP 99H UP +6 6\n"));
    page.one("#board-status.error");
    assertThat(page.text("#cgp")).isEqualTo(shown);
    page.click("#clear-board");
    page.awaitCount("#setup-grid .tile, #stepper:not([hidden])", 0);
  }
}
