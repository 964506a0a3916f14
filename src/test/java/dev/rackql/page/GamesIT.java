package dev.rackql.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Season;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Games: from files, or from a game just played, to a mistake, another try, and cards. */
class GamesIT extends PageCase {
  @BeforeEach
  @AfterEach
  void forget() {
    if (page != null) {
      db.run("games", "delete", "--all");
      db.run("study", "remove", "--deck", "missed", "--forget");
    }
  }

  @Test
  void aZipThatIsLargerThanARequestIsRead() throws IOException {
    Path season = file("season.zip", "");
    byte[] photo = new byte[2_000_000];
    new Random(1).nextBytes(photo);
    try (var zip = new ZipOutputStream(Files.newOutputStream(season))) {
      zip.putNextEntry(new ZipEntry("board.jpg"));
      zip.write(photo);
      zip.putNextEntry(new ZipEntry("club.gcg"));
      zip.write(Season.BLUNDERS.getBytes(UTF_8));
    }
    page.open("#games");
    page.one("#no-games");
    page.all("#games-files").get(0).sendKeys(season.toString());
    page.awaitText("#games-status", "Stored 1 game.*board.jpg");
  }

  @Test
  void recordsAreReviewedAndAMistakeIsTriedAgain() throws IOException {
    page.open("#games");
    page.one("#no-games");
    Path game =
        file("club.gcg", Season.BLUNDERS.replace("bob", "<i>b").replace("Hasty.", "<img src=x>"));
    page.all("#games-files").get(0).sendKeys(game + "\n" + file("bad.gcg", ">a: oops"));
    page.awaitText("#games-status", "Stored 1 game");
    page.awaitText("#games-faults", "bad.gcg: Line 1");
    page.click("#study-missed");
    page.awaitText("#missed-status", "^No card was added.* 1 game is still to be reviewed");
    assertThat(page.text("#figures")).doesNotContain("bingos", "phon");
    page.click("#review-all");
    page.awaitText("#games-status", "Reviewed 1 game");
    page.choose("#player", "ann");
    page.awaitText("#costliest-rows", "8G AT");
    assertThat(page.text("#figures")).contains("0 of 2 bingos found");
    assertThat(page.text("#game-rows")).contains("ann against <i>b", "done");
    page.awaitCount("#trends .drawn li", 1);
    assertThat(page.text("#trends p"))
        .as("the data, and not the axis")
        .matches("1 game: \\d\\d\\.\\d\\.");
    assertThat(page.all("#same-player option")).as("no opponent is offered").hasSize(1);

    page.click("#costliest-rows td:last-child a");
    page.awaitText("#review-status", "Find a better move");
    assertThat(page.text("#view-review")).doesNotContain("Best", "NASTIER");
    assertThat(page.all("#review-grid .tile")).isEmpty();
    page.click(square("H8"));
    page.type("tranies\n");
    page.awaitText("#review-status", "TRANIES is not in the lexicon");
    page.type(Keys.ESCAPE, "rat\n");
    page.awaitText("#review-status", "8H RAT for 6. Another move is better by \\d\\d");

    page.click("#show-answer");
    String best = page.awaitText("#show-best", "Best: 8[B-H] [AEINRST]{7} 66");
    assertThat(page.text("#review-details")).contains("NASTIER", "<img src=x>");
    assertThat(page.all("#review-grid .new")).hasSize(7);
    assertThat(page.all("#review-grid [data-outline=played]")).hasSize(2);
    page.click("#show-played");
    page.awaitCount("#review-grid .last", 2);
    page.click("#try-again");
    page.one("#try-pass");
    page.click(square(best.charAt(7) + "8"));
    page.type(best.substring(9, 16).toLowerCase(Locale.ROOT), "\n");
    page.awaitText("#review-status", "That is the review's best move");

    page.click("#show-answer");
    page.one("#try-again");
    page.type(Keys.RIGHT);
    page.awaitText("#review-status", "NERDIAS.* not in the lexicon. It was challenged off");
    page.reload();
    page.awaitText("#show-played", "9B NERDIAS");
    int width = page.one("#course .drawn").getSize().width;
    new Actions(chromium)
        .moveToElement(page.one("#course .drawn"), 50 - width / 2, 0)
        .click()
        .perform();
    page.awaitText("#show-played", "8G AT");
    page.click("#review-html");
    page.await(
        "the file",
        () -> downloads.toFile().list((folder, name) -> name.endsWith(".html")).length == 1);
    String address = chromium.getCurrentUrl();
    page.click("#delete-game");
    chromium.switchTo().alert().accept();
    page.one("#no-games");
    chromium.get(address);
    page.awaitText("#review-status", "There is no game");
    assertThat(page.text("#view-review")).doesNotContain("ann");
  }

  @Test
  void aDroppedFolderIsReadAsTheCommandReadsItAndNoGameStopsTheReviews(@TempDir Path folder)
      throws IOException {
    Path club = Files.createDirectories(folder.resolve("club/march"));
    for (String name : List.of("a.gcg", "b.txt", "c.gcg")) {
      Files.writeString(
          club.resolve(name), ">%s: AEINRST 8G AT +4 4\n>z: AD - +0 0\n".formatted(name));
    }
    for (String name : List.of("notes.txt", "board.png", ".hidden.gcg")) {
      Files.writeString(club.resolve(name), "Bring a clock.");
    }
    page.open("#games");
    page.one("#no-games");
    drop(club.getParent());
    page.awaitText(
        "#games-status",
        "Stored 3 games.* Passed over, as no GCG: club/march/board.png, club/march/notes.txt.$");
    List<String> ids = db.sql("select id from games order by id");

    // The list goes stale, since the page hears of no change until it asks.
    page.one("#review-all");
    db.after("games delete " + ids.get(2));
    page.lose("id=" + ids.get(1));
    page.click("#review-all");
    page.awaitText("#games-status", "Reviewed 1 game");
    assertThat(page.text("#games-faults")).startsWith("Game " + ids.get(1) + " was not reviewed.");
    page.awaitText("#review-all", "Review 1 game");

    page.lose("job=");
    page.click("#game-rows a");
    page.one("#review-retry");
    page.mend();
    page.click("#review-retry");
    page.one("#review-turns .mistake");
    page.doubleClick("#turn-back");
    page.awaitText("#show-played", "8G AT");
  }

  @Test
  void aGameWaitsForItsLexiconOrAStandInAndSaysWhichJudgedIt() {
    db.pipe("#lexicon NWL2023\n" + Season.BLUNDERS, "games", "import", "-").succeeded();
    page.open("#games");
    page.awaitText("#game-rows", "needs NWL2023");
    assertThat(page.all("#review-all").get(0).isDisplayed()).isFalse();
    page.click("#game-rows a");
    page.awaitText("#review-credit", "It needs the lexicon NWL2023.* choose a stand-in");
    page.one("#review-credit a[href='#settings']");
    page.choose("#review-lexicon", "english");
    page.awaitText("#review-credit", "Judged with the lexicon english, in place of NWL2023");
    page.one("#review-turns .mistake");
    db.run("games", "review", "--static", "--again").succeeded();
    page.click("#review-again");
    page.await(
        "a new review",
        () -> db.sql("select method from turns where turn = 1").equals(List.of("simulation")));
    assertThat(db.sql("table stand_ins")).isEmpty();
    page.click("#review-all-named");
    page.awaitText("#review-news", "any that you import later");
    assertThat(db.sql("table stand_ins")).containsExactly("NWL2023,english");
  }

  private void resign() {
    page.click("#resign");
    chromium.switchTo().alert().accept();
  }

  @Test
  void aPhonyThatWasLetStandIsMarkedAndMakesNoPuzzle() throws IOException {
    page.open("?lexicon=english#find");
    page.awaitText("#lexicon", "english");
    page.click("#rack");
    drop(
        file(
            "phony.txt",
            "#lexicon club\n#player1 ann\n"
                + "#player2 bob\n"
                + ">ann: ACLORTY 8G TAC +10 10\n"
                + ">bob: DEGINOU -U +0 0\n"));
    page.awaitText("#games-status", "Stored 1 game");
    db.after("games review --static");
    page.store("player", "bob");
    page.open("#games");
    page.awaitText("#costliest-rows tbody", "let 8G TAC stand");
    assertThat(page.text("#costliest-rows tbody tr")).contains("stand").doesNotContain("Try again");
    page.click("#costliest-rows a");
    page.awaitText("#review-turns .mistake", "TAC 10 .*bob: \\d+\\.\\d");
  }

  @Test
  void aGameThatEndsIsStoredAndOneClickReviewsIt() {
    openGame(3);
    page.click("#pass");
    awaitTurns(2);
    resign();
    page.await("the game among the others", () -> page.stored("kept") != null);
    assertThat(db.rows("games list --columns player1,player2,reviewed"))
        .containsExactly("you,rackql,false");
    page.click("#undo");
    page.click("#pass");
    awaitTurns(4);
    resign();
    page.click("#review-game");
    page.one("#review-turns .mistake");
    assertThat(page.text("#review-status")).startsWith("You resigned, at 0 to");
    assertThat(db.sql("select turns from seats"))
        .as("one game, though resigned twice")
        .containsExactly("2", "2");
    assertThat(page.one("#review-turns").getDomProperty("scrollWidth"))
        .isEqualTo(page.one("#review-turns").getDomProperty("clientWidth"));
    resize(390, 720);
    page.tap("#next-mistake");
    page.awaitText("#review-details", "Missed ACTORLY");
    assertThat(page.isInSight("#next-mistake")).isTrue();
    page.click("#review-words button");
    page.awaitText("#review-news", "Added \\d+ cards? to missed");
    assertThat(db.sql("select question from cards where deck = 'missed'")).contains("aclorty");
    page.store("player", "");
    page.open("#games");
    page.one("#trends .drawn");
    assertThat(page.one("#player").getDomProperty("value")).isEqualTo("you");
  }

  @Test
  void noLinkOrFormCanChangeTheGames() {
    assertThat(server.get("page/game-delete", "id", "1").body()).contains("own page");
    assertThat(server.get("page/games-merge", "name", "a", "other", "b").body())
        .contains("own page");
    assertThat(server.get("page/games-import").body()).contains("own page");
    assertThat(server.get("page/games-review", "id", "1").body()).contains("own page");
    assertThat(server.get("page/play", "action", "keep").body()).contains("own page");
  }
}
