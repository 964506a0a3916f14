package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Browser;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Each view of the page, end to end in Chromium. */
class PageIT {
  @TempDir static Path folder;
  private static Served server;
  private static Browser page;

  @BeforeAll
  static void start() throws IOException, InterruptedException {
    page = Browser.start(folder);
    var db = new TestDb(Files.copy(TestDb.english().file(), folder.resolve("page.mv.db")));
    server =
        Served.start(
            db.withLexicon("club", "english", "cat\t<img src=x> a <b>pet", "act\tdeed")
                .withLexicon("french", "french", "kilo")
                .withLexicon(
                    "turkish",
                    Files.writeString(
                            folder.resolve("turkish.txt"), "I 4 2\nİ 7 1\nK 7 1\nR 6 1\n? 2 0\n")
                        .toString(),
                    "kır",
                    "kir"));
  }

  @AfterAll
  static void stop() {
    if (page != null) {
      page.close();
    }
    if (server != null) {
      server.close();
    }
  }

  @AfterEach
  void nothingWentWrongUnseen() {
    assertThat(page.errors()).isEmpty();
  }

  private static void open(String path) {
    page.driver().get("about:blank");
    page.driver().get(server.url() + path);
  }

  private static void type(CharSequence... keys) {
    new Actions(page.driver()).sendKeys(keys).perform();
  }

  private static Path downloaded(String name) {
    page.await(name, () -> folder.resolve(name).toFile().length() > 0);
    return folder.resolve(name);
  }

  @Test
  void findShowsWordsAsTheyAreTypedAndKeepsTheSearchInTheUrl() {
    open("");
    page.one("#rack").sendKeys("banans?");
    assertThat(page.one("[data-word=bananas] .tile.blank").getText()).isEqualTo("A");
    page.one("#filters summary").click();
    page.one("[name=length]").sendKeys("7");
    page.one("[name=starts]").sendKeys("bana");
    page.awaitText("#find-status", "^1 word$");
    page.driver().navigate().refresh();
    page.awaitText("#find-status", "^1 word$");
    page.one("#find-export").click();
    assertThat(downloaded("rackql.csv")).content().contains("bananas,7,8,aaabnns");
    page.one("#show-sql").click();
    page.awaitText("#find-sql", "from english.words");
    page.one(".word").click();
    page.awaitText("#odds-table", "1 in [\\d,]+");
    page.one(".bar.chosen");
    assertThat(page.all(".bar")).hasSize(14);
    type(Keys.ESCAPE);
    page.one("#rack").sendKeys("3");
    page.awaitText("#find-status.error", "no tile");
    open("?length=9-2");
    page.awaitText("#find-status.error", "^The 'length' box: The range 9-2 runs backwards");
  }

  @Test
  void anAnagramThatIsNoWordLeadsToPhrases() {
    open("");
    page.one("[name=anagram]").click();
    page.one("[name=common]").click();
    page.one("#rack").sendKeys("Clint Eastwood");
    page.awaitText("#find-status", "Try Phrases");
    page.one("[name=phrase]").click();
    page.awaitText("#find-status", "^The first 240 phrases$");
    page.one("[name=with]").sendKeys("west old");
    page.awaitText("#find-status", "^\\d+ phrases?$");
    page.driver().navigate().refresh();
    page.awaitText("#words", "^3 words\\s+action old west");
    page.one("[name=phrase]").click();
    page.one("[data-word=letdown]");
  }

  @Test
  void stemsAreGroupedAndARandomOrderLastsThroughAReload() {
    open("?rack=tisane%3F&anagram=on");
    page.one("[name=sort]").sendKeys("blanks");
    page.awaitText("#words h2", "^\\+ A$");
    page.one("[name=sort]").sendKeys(Keys.DOWN);
    page.await("one list", () -> page.all("#words h2").isEmpty());
    String shuffled = page.one("#words").getText();
    page.driver().navigate().refresh();
    page.one("[data-word=nastier]").click();
    page.awaitText("#odds-definition", "comparative of nasty");
    assertThat(page.one("#words").getText()).isEqualTo(shuffled);
  }

  @Test
  void definitionsAreTextAndAnEmptyResultSaysSo() {
    open("?rack=tac&lexicon=club&grouped=on");
    page.awaitText("[data-word=cat]", "<img src=x> a <b>pet");
    page.awaitText("#words h2", "3 letters");
    page.one("#rack").sendKeys(Keys.BACK_SPACE);
    page.awaitText("#find-status", "No word fits");
  }

  @Test
  void sqlPagesAndCancels() {
    open("#sql");
    page.one("#queries").findElement(By.xpath("button[.='vowel dumps']")).click();
    page.awaitText("#sql-status", "^1 to 50 of");
    page.one("#next-page").click();
    page.awaitText("#sql-status", "^51 to");
    WebElement editor = page.one("#query");
    editor.clear();
    editor.sendKeys(
        "select * from moves('15/15/15/15/15/15/15/6CTA6/15/15/15/15/15/15/15 S/')",
        Keys.chord(Keys.CONTROL, Keys.ENTER));
    page.awaitText("#sql-status", "^2 rows Warning: on the board but not in english: CTA");
    editor.clear();
    editor.sendKeys("select :stem", Keys.chord(Keys.CONTROL, Keys.ENTER));
    page.awaitText("#sql-status", "Give one with a comment: -- param stem=VALUE");
    editor.sendKeys("\n-- param stem = retina", Keys.chord(Keys.CONTROL, Keys.ENTER));
    page.awaitText("#sql-rows", "retina");
    editor.clear();
    editor.sendKeys(
        "select sum(a.a * b.b) from words a, words b", Keys.chord(Keys.CONTROL, Keys.ENTER));
    page.one("#cancel").click();
    page.awaitText("#sql-status", "Cancelled");
  }

  @Test
  void aBoardIsTypedListedAndAnalysedAndAGameIsSteppedThrough() throws IOException {
    open("#board");
    page.one("#setup-grid [data-square=G8]").click();
    type("cat");
    page.awaitText("#board-status", "Type a rack");
    page.await("the board", () -> page.one("#cgp").getDomProperty("value").contains("CAT"));
    page.one("#analyze").click();
    page.awaitText("#board-status.error", "Give one with the Rack box");
    page.one("#board-rack").sendKeys("aeinrst");

    page.await(
        "the position",
        () ->
            page.one("#cgp")
                .getDomProperty("value")
                .contains("6CAT6/15/15/15/15/15/15/15 AEINRST/"));
    new Actions(page.driver()).moveToElement(page.one("#plays tbody tr")).perform();
    page.await("the play", () -> page.all("#setup-grid .tile.new").size() == 7);
    page.one("#analysis-time").sendKeys("60");
    page.one("#analyze").click();
    page.one("#stop").click();
    page.awaitText("#board-status", "by simulation");
    page.all("#game-file")
        .get(0)
        .sendKeys(
            Files.writeString(
                    folder.resolve("a.gcg"), "><i>ann: DGO 8G DOG +10 10\n>bo: S 8G ...S +9 9\n")
                .toString());
    page.awaitText("#step", "1 of 2: <i>ann, 8G DOG");
    page.awaitText("#game-warnings", "^Warning: Turn 2: it scores 6, and the record says 9");
    page.one("#step-on").click();
    page.awaitText("#plays", "DOGS");
  }

  private static void openBoard(String lexicon, String remembered) {
    open("");
    page.one("#rack");
    page.driver()
        .executeScript("localStorage.setItem('rackql.position', arguments[0])", remembered);
    open("?lexicon=" + lexicon + "#board");
    page.awaitText("#board-status", "Type a rack");
  }

  private static void awaitValue(String square, String value) {
    page.one("#setup-grid [data-square=" + square + "] .tile[data-value='" + value + "']");
  }

  @Test
  void aBoardIsDrawnWithTheTilesThatScoreOnIt() {
    openBoard("english", "");
    page.one("#setup-grid [data-square=H8]").click();
    type("ku");
    page.await("the board", () -> page.one("#cgp").getDomProperty("value").contains("KU"));
    awaitValue("I8", "1");
    page.one("#layout").sendKeys("Words");
    awaitValue("I8", "2");
    page.one("#layout option[value=standard]").click();
    awaitValue("I8", "1");
    page.one("#lexicon option:nth-child(3)").click();
    awaitValue("H8", "10");
    page.one("#setup-grid [data-square=J8]").click();
    type("a");
    page.await("the board", () -> page.one("#cgp").getDomProperty("value").contains("KUA"));
    page.one("#lexicon option:nth-child(2)").click();
    awaitValue("H8", "5");

    // Words With Friends has five Ns, but the first release played there with six.
    openBoard("english", "15/15/15/15/15/15/15/5NNNNNN4/15/15/15/15/15/15/15 / 0/0 0 bdn wwf;");
    awaitValue("H8", "1");

    openBoard("turkish", "");
    page.one("#setup-grid [data-square=H8]").click();
    type("i");
    awaitValue("H8", "1");
    page.one("#keys .tile[data-value='2']").click();
    awaitValue("I8", "2");
    page.await("the board", () -> page.one("#cgp").getDomProperty("value").contains("İI"));
    assertThat(page.one("#keys").getDomProperty("innerText")).contains("İ", "I");
    openBoard("english", "");
  }

  @Test
  void aSearchTakesItsAnagramsAlong() {
    open("?pattern=eatings");
    page.awaitText("#find-status", "^1 word$");
    page.one("#filters summary").click();
    page.one("[name=with-anagrams]").click();
    page.awaitText("#find-status", "^11 words$");
  }

  @Test
  void aGameIsPlayedToItsEndAndSurvivesAReload() {
    open("#play");
    page.one("#hint");
    String dealt = server.get("page/play", "seed", "1", "level", "9").body();
    page.driver()
        .executeScript("localStorage.setItem('rackql.game', JSON.parse(arguments[0]).game)", dealt);
    page.driver().navigate().refresh();
    page.awaitText("#opponent", "level 9");
    String word =
        server
            .get(
                "api/find",
                "rack",
                page.one("#my-rack").getText().replaceAll("[\\s?]", ""),
                "length",
                "3",
                "format",
                "words",
                "limit",
                "1")
            .body()
            .strip();
    page.one("#game-grid [data-square=H8]").click();
    type(word.substring(0, 2));
    page.all("#my-rack button").stream()
        .filter(tile -> tile.getText().equalsIgnoreCase(word.substring(2)))
        .findFirst()
        .orElseThrow()
        .click();
    String score = page.awaitText("#submit", "Play for \\d+").replaceAll("\\D", "");
    type(Keys.ENTER);
    page.awaitText("#play-status", "Your turn");
    page.driver().navigate().refresh();
    page.awaitText("#my-score", "^" + score + "$");
    for (int turn = 0;
        page.awaitText("#play-status", "Your turn|wins?,|tie").contains("Your turn");
        turn++) {
      if (turn == 0) {
        page.one("#hint").click();
        page.one("#hints tbody tr").click();
        page.one("#submit").click();
      } else {
        page.one("#pass").click();
      }
    }
    page.one("#save-game").click();
    Outcome replay = TestDb.english().run("replay", downloaded("rackql.gcg").toString());
    assertThat(replay.out()).contains("8H " + word.toUpperCase(Locale.ROOT), "tiles left");
    assertThat(replay.err()).isEmpty();
  }

  @Test
  void noViewIsWiderThanAPhone() {
    page.driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    try {
      for (var view :
          Map.of(
                  "find",
                  ".word",
                  "sql",
                  "#queries button",
                  "board",
                  "#setup-grid .square",
                  "play",
                  "#game-grid .square")
              .entrySet()) {
        open("?rack=abcdefghijklmnoprstu#" + view.getKey());
        page.one(view.getValue());
        assertThat(
                page.driver()
                    .executeScript("return document.documentElement.scrollWidth <= innerWidth"))
            .as(view.getKey())
            .isEqualTo(true);
      }
    } finally {
      page.driver().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }
}
