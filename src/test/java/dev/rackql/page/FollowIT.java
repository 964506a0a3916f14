package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A game that is followed on Board, and how it and a game in Play reach another browser. */
class FollowIT extends PageCase {
  private void awaitTurnList(String regex) {
    page.awaitText("#board-turns tbody", "^" + regex + "$");
  }

  private void lay(String square, CharSequence... keys) {
    page.click(square(square));
    page.type(keys);
  }

  @Test
  void aGameIsWrittenDownCorrectedAndAddedToGamesOnce() {
    openBoard("english");
    page.fill("#name-0", "Ann <b>");
    lay("H8", "housr", Keys.ENTER, Keys.BACK_SPACE, "e", Keys.ENTER);
    awaitTurnList("1 Ann <b> 8H HOUSE 18 18");
    lay("L9", " at", Keys.ENTER);
    page.click("#board-challenge");
    page.click("#challenge [value=bonus]");
    page.awaitText("#score-1", "^8$");
    page.click("#board-exchange");
    page.type("9", Keys.ENTER);
    page.awaitText("#exchanging-status", "from 1 to 7");
    page.type(Keys.BACK_SPACE, "qv", Keys.ENTER);
    awaitTurnList(".* L8 EAT 3 3 .* challenge bonus 5 8 .* exchange QV 0 18");
    page.click("#board-keep");
    page.awaitText("#board-news", "now in Games");

    page.click("#board-turns tbody tr");
    page.click("#turn-correct");
    page.type(Keys.ESCAPE);
    lay("D8", " house", Keys.ENTER);
    page.awaitText("#board-status.error", "^Turn 2 is no longer possible");
    page.reload();
    page.awaitText("#board-status.error", "^Turn 2 is no longer possible");
    lay("H9", " ar", Keys.ENTER);
    awaitTurnList("1 .* 8D HOUSE 24 24 2 .* H8 EAR 3 3 .* 5 8 .* exchange QV 0 24");
    page.click("#board-keep");
    page.awaitText("#board-news", "has replaced");
    page.click("#board-download");
    Path saved = awaitDownload("rackql.gcg");
    assertThat(db.run("replay", saved.toString()).succeeded().err()).isEmpty();
    assertThat(db.sql("select score1, score2 from games where player1 = 'Ann_<b>'"))
        .containsExactly("24,8");
    db.run("games", "delete", "--all").succeeded();
  }

  @Test
  void theRackStaysWithItsPlayerAndTheOpponentsLaidWordIsScoredFirst() {
    openBoard("english");
    page.fill("#board-rack", "catqvvw");
    lay("G8", "cat", Keys.ENTER);
    page.awaitText("#board-status", "It is Player 2's turn");
    page.fill("#board-rack", "z");
    page.awaitText("#cgp", " /Z 0/10 ");
    lay("J8", "s");
    page.awaitText("#plays:not([aria-busy=true]) tbody tr", "ZA");
    page.click("#plays tbody tr");
    awaitTurnList(".* 2 Player 2 8G CATS 6 6 3 Player 1 Z \\S+ ZA \\d+ \\d+");

    page.press("#board-undo", 3);
    page.awaitText("#board-rack", "^QVVW$");
    page.press("#board-redo", 3);
    page.awaitCount("#board-turns tbody tr", 3);
  }

  @Test
  void aWordOnWhichPlayWasNotPressedIsStillATurn() {
    openBoard("english");
    page.fill("#board-rack", "catqvvw");
    lay("G8", "cat", Keys.ENTER);
    lay("J8", "s");
    page.click("#board-exchange");
    page.awaitText("#exchanging h2", "Player 1");
    page.type("qv", Keys.ENTER);
    awaitTurnList(".* 2 Player 2 8G CATS 6 6 3 Player 1 .*exchange QV 0 10");
    lay("G9", " ow");
    lay("J9", "ew");
    page.awaitText("#board-status", "J8 SEW scores");
    page.click("#board-challenge");
    page.click("#challenge [value=withdraw]");
    awaitTurnList(".* 4 Player 2 G8 COW 9 15 5 Player 1 .*J8 SEW 14 24 6 .* -14 10");

    lay("A1", "no");
    lay("C5", "x");
    page.awaitText("#board-status.error", "Mend the laid word");
    assertThat(page.all("#setup-grid .new")).hasSize(2);
  }

  @Test
  void theOpeningWordIsATurnTooWhenPlayIsNotPressed() {
    openBoard("english");
    lay("H8", "house");
    lay("K9", " ea", Keys.ENTER);
    awaitTurnList("1 Player 1 8H HOUSE 18 18 2 Player 2 K8 SEA 3 3");
    page.type(Keys.BACK_SPACE, "t");
    page.awaitText("#board-status", "^Turn 2: K8 SET");
    lay("I9", " x", Keys.ENTER);
    awaitTurnList("1 .* 2 Player 2 K8 SET 3 3 3 Player 1 I8 OX \\d+ \\d+");
  }

  @Test
  void anOpeningWordThatIsOnlyLaidIsScoredBeforeAPass() {
    openBoard("english");
    lay("H8", "house");
    page.fill("#board-rack", "qvvwwxz");
    page.click("#board-pass");
    awaitTurnList("1 Player 1 8H HOUSE 18 18 2 Player 2 .*pass 0 0");
  }

  @Test
  void anOpeningWordThatIsOnlyLaidCanBeChallenged() {
    openBoard("english");
    lay("H8", "housr");
    page.click("#board-challenge");
    page.click("#challenge [value=withdraw]");
    awaitTurnList("1 Player 1 8H HOUSR 18 18 2 Player 1 .* -18 0");
  }

  @Test
  void anotherBrowserFindsTheBoardAndAStaleOneOverwritesNothing() {
    openBoard("english");
    lay("G8", "cat", Keys.ENTER);
    page.await("the game", () -> page.unfinished("board").toString().contains("after 1 turn"));
    String[] first = page.everythingStored();

    page.forget();
    page.open("#board");
    awaitTurnList("1 Player 1 8G CAT 10 10");
    lay("J8", "s", Keys.ENTER);
    page.await("the move", () -> page.unfinished("board").toString().contains("after 2 turns"));

    // The first browser cannot reach the database just now, and makes another move.
    page.forget(first);
    block("*/page/unfinished*");
    try {
      page.open("#board");
      awaitTurnList("1 Player 1 8G CAT 10 10");
      page.click("#board-pass");
      awaitTurnList(".* pass 0 0");
    } finally {
      block();
    }
    page.awaitText("#board-unfinished-news", "Both versions are kept");
    page.click("#board-unfinished");
    page.awaitCount("#unfinished li", 2);
    page.click("#unfinished .primary:enabled");
    awaitTurnList(".* CATS 6 6");

    page.forget(first);
    page.open("#board");
    awaitTurnList(".* CATS 6 6");
  }

  @Test
  void aGameInTheBrowserMovesInBesideTheDatabasesOwn() throws IOException {
    openGame(3);
    page.click("#pass");
    awaitTurns(2);
    page.await("the game", () -> page.unfinished("play").toString().contains("after 2 turns"));
    page.forget("game", Files.readString(Path.of("src/test/resources/releases/0.1.0/game.gcg")));
    page.open("#play");
    awaitTurns(4);
    page.awaitText("#play-unfinished", "\\(2\\)");
    page.click("#play-unfinished");
    page.click("#unfinished .primary:enabled");
    awaitTurns(2);

    page.forget();
    page.open("#play");
    awaitTurns(4);
    page.press("#undo", 2);
    awaitTurns(0);
  }

  @Test
  void withoutTheKeyTheBrowserKeepsTheGame() {
    page.script("localStorage.clear()");
    openBoard("english");
    lay("G8", "cat", Keys.ENTER);
    awaitTurnList("1 Player 1 8G CAT 10 10");
    page.reload();
    awaitTurnList("1 Player 1 8G CAT 10 10");
    assertThat(page.unfinished("board")).isEmpty();
    assertThat(server.withKey("", "page/unfinished", "kind", "play").statusCode()).isEqualTo(401);
  }
}
