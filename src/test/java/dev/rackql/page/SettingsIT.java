package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.web.Server;
import dev.rackql.internal.web.http.LocalNetwork;
import dev.rackql.testing.QrReader;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Settings changes whole databases, so each test has a small one, and a server, of its own. */
class SettingsIT extends PageCase {
  @TempDir Path folder;
  private TestDb own;
  private Database database;
  private Server served;

  /** The local network is another loopback address, which the browser knows as phone.test. */
  @BeforeEach
  void serve() throws IOException {
    own = TestDb.small(folder);
    database = own.open();
    var network = new LocalNetwork(InetAddress.getByName("127.0.0.2"), 8);
    // As if it had been started with a lexicon that has since been deleted.
    served = new Server(new Scope(database, "gone", Caller.SILENT), () -> List.of(network));
    String[] address = served.start(List.of(0)).withKey().split("\\?key=", 2);
    page = new Page(chromium, address[0], address[1]);
    page.store();
  }

  @AfterEach
  void stop() {
    // Without a browser, the test is skipped before anything is started.
    if (served != null) {
      page.open("icon.svg");
      served.close();
      database.close();
    }
  }

  private void openSettings() {
    page.open("#settings");
    page.one("#lexicon-rows li");
  }

  private void pick(String button, Path file) {
    page.all(button + "-file").get(0).sendKeys(file.toAbsolutePath().toString());
  }

  private void press(String label, String lexicon) {
    page.click("[aria-label='" + label + ": " + lexicon + "']");
  }

  @Test
  void quitAsksFirstAndSavesTheMoveThatWasJustMade() throws Exception {
    var quit = CompletableFuture.runAsync(served::awaitQuit);
    openBoard("english");
    page.click("#quit");
    page.click("#confirm-cancel");
    page.click(square("H8"));
    page.type("cat", Keys.ENTER);
    page.one("#board-turns tbody tr");
    assertThat(quit).isNotDone();
    page.script("for (const id of ['quit', 'confirm-ok']) document.getElementById(id).click()");
    page.awaitText("#stopped[open]", "rackql has stopped");
    quit.get(1, TimeUnit.MINUTES);
    assertThat(own.sql("select state from unfinished_games"))
        .singleElement()
        .asString()
        .containsIgnoringCase("cat");
  }

  @Test
  void aFirstVisitLeadsToAListThatIsCorrectedAndMadeTheDefault() throws IOException {
    page.open("");
    page.awaitText("#bundled-notice", "no tournament list");
    page.click("#bundled-notice a");
    page.one("#bundled-note");
    // It is larger than one request, and its columns are both words.
    String filler = "# " + "-".repeat(998) + "\n";
    drop(
        file(
            "NWL 2023.txt",
            "dog\tchien\ncat\tchat\nice cream\tglace\nhen\tpoule\n" + filler.repeat(2500)));
    page.awaitText("#list-status", "Read 3 words, with 3 definitions");
    assertThat(page.text("#list-sample")).contains("CAT chat");
    assertThat(page.text("#list-report")).contains("'ice cream' (line 3)").doesNotContain("--");
    page.click("#list-skipped");
    assertThat(awaitDownload("skipped.csv")).content().contains("3,ice cream");
    page.click("#list-guesses summary");
    page.fill("[name=word-column]", "9");
    page.one("#list-status.error");
    assertThat(page.all("#list-import:disabled")).hasSize(1);
    page.fill("[name=word-column]", "2");
    page.awaitText("#list-sample", "CHIEN");
    assertThat(page.text("#list-name")).isEqualTo("nwl_2023");
    page.click("#list-import");
    page.awaitText("#lexicons-status", "Imported 4 words as nwl_2023. It is now the default");
    page.awaitText("#lexicon", "nwl_2023");
    assertThat(own.sql("select word from words order by 1"))
        .containsExactly("chat", "chien", "glace", "poule");
    page.click("#views a");
    page.one("#rack");
    assertThat(page.all("#bundled-notice:not([hidden])")).isEmpty();
  }

  @Test
  void aLexiconIsDefinedRenamedEmptiedDeletedAndBroughtBack() throws IOException {
    own.withLexicon("club", "english", "cat", "qi").after("study add -l club");
    page.open("?lexicon=club#settings");
    page.one("[data-lexicon=club]");
    pick("#add-list", file("meanings.tsv", "cat\ta <b>pet\ndog\ta friend\n"));
    page.awaitText("#list-sample", "a <b>pet");
    page.choose("#list-purpose", "definitions");
    page.choose("#list-defines", "club");
    page.click("#list-import");
    page.awaitText("#lexicons-status", "Defined 1 word, which leaves 1 word");
    page.awaitText("[data-lexicon=club]", "1 definition");
    press("Rename", "club");
    page.type("dojo\n");
    page.awaitText("#lexicon", "dojo");
    press("Delete", "dojo");
    page.click("#confirm-ok");
    page.awaitText("#lexicons-status", "dojo has cards.*'Move cards'");
    press("Move cards", "dojo");
    page.click("#confirm-ok");
    page.awaitText("#lexicons-status", "Moved 2 cards to english");
    page.awaitText("[data-lexicon=dojo]", "0 cards");
    press("Delete", "dojo");
    page.click("#confirm-ok");
    page.awaitText("#lexicon", "english");
    assertThat(page.text("#app-status")).isEmpty();
    page.awaitText("#undo-what", "'delete the lexicon dojo'");
    page.click("#undo-change");
    page.awaitText("[data-lexicon=dojo]", "2 words · 1 definition");
  }

  @Test
  void cardsLeaveAndComeBackByCardboxBackupAndMerge() throws IOException {
    own.after("study add --deck all", "study answer act good");
    openSettings();
    page.click("#export-cardbox");
    Path cardbox = awaitDownload("Anagrams.db");
    page.click("#back-up");
    String name = page.awaitText("#data-status", "Saved.*with 7 cards, 1 answer").split(" ", -1)[1];
    Path backup = awaitDownload(name);
    String whole = own.contents();

    own.after("study remove --deck all --forget");
    pick("#add-cardbox", file("words.txt", "cat\n"));
    page.awaitText("#cardbox-status", "^words.txt is no cardbox");
    pick("#add-cardbox", file("cut.db", "SQLite format 3"));
    page.click("#cardbox-import");
    page.awaitText("#cardbox-status", "^Cannot read cut.db");
    page.click("#views [href='#study']");
    drop(cardbox);
    page.awaitText("#cardbox-title", "Anagrams.db");
    page.click("#cardbox-import");
    page.awaitText("#cardbox-status", "Imported 7 cards into the deck zyzzyva");

    drop(backup);
    page.click("#merge");
    page.awaitText("#data-status", "Merged rackql.*added 1 answer");
    pick("#open-database", backup);
    page.click("#restore");
    page.click("#confirm-ok");
    page.awaitText("#data-status", "Restored");
    assertThat(own.contents()).isEqualTo(whole);
  }

  @Test
  void aFlagIsCorrectedAndTheQuizMarksNewWords() {
    own.withLexicon("old", "english", "act").after("study add cat --anagram");
    openSettings();
    press("Offensive words", "english");
    page.type("Bat, tab\n");
    page.awaitText("#lexicons-status", "Now left out: Bat, tab");
    assertThat(own.words("find bat --clean")).containsExactly("at");

    press("Clean copy", "english");
    page.type("kids\n");
    page.awaitText("#lexicons-status", "Made kids, with 9 words");

    page.open("?lexicon=english#study");
    page.awaitCount("#mark-new option", 3);
    page.choose("#mark-new", "old");
    page.click("#start-quiz");
    page.one("#asked .tile");
    page.click("#quiz-go");
    assertThat(page.awaitText("#answers", "CAT\\+")).doesNotContain("ACT+");
  }

  @Test
  void aGameOutlivesItsLexiconAndOneThatIsNotBegunFollowsThePage() {
    own.withLexicon("club", "english", "cat", "qi");
    page.open("#play");
    page.awaitText("#opponent", "english");
    page.choose("#lexicon", "club");
    page.awaitText("#opponent", "club");
    page.click("#pass");
    awaitTurns(2);
    page.choose("#lexicon", "english");
    page.awaitText("#play-status", "This game uses the lexicon club");
    own.after("lexicon delete club");
    page.reload();
    page.awaitText("#play-status", "lexicon club, which is not installed");
    page.click("#other-lexicon");
    page.awaitText("#opponent", "english");
    awaitTurns(2);
  }

  @Test
  void anUndoTakesBackOnlyTheChangeThatItShowed() {
    own.after("study add", "study remove --length 2");
    openSettings();
    page.awaitText("#undo-what", "--length 2");
    own.after("study remove --length 3");
    page.click("#undo-change");
    page.awaitText("#data-status", "nothing was undone");
    page.awaitText("#undo-what", "--length 3");
    assertThat(own.sql("select question from cards")).containsExactly("acst");
  }

  @Test
  void aDamagedDatabaseIsRestoredFromAnEarlierState() throws IOException {
    own.after("study add", "study remove --length 2");
    Files.delete(own.file());
    Files.writeString(own.file(), "cut off");
    page.open("");
    page.awaitText("#app-status", "is damaged.*Settings");
    page.click("#to-settings");
    page.click("#states summary");
    page.click("#state-rows button");
    page.click("#confirm-ok");
    page.awaitText("#data-status", "You now have 7 cards");
    page.awaitText("#lexicon", "english");
    page.awaitText("#app-status", "^$");
    // The refusals before the restore were expected.
    chromium.manage().logs().get("browser");
  }

  @Test
  void cancelStopsAChangeThatIsWaitingItsTurn() {
    own.withLexicon("club", "english", "cat");
    openSettings();
    database.asWriter(
        "another writer",
        writer -> {
          press("Make default", "club");
          page.click("#work-cancel");
          page.awaitText("#work-task", "Cancelling");
          return true;
        });
    page.awaitText("#lexicons-status", "Cancelled. Nothing was changed.");
    assertThat(own.sql("select name from lexicons where is_default")).containsExactly("english");
  }

  @Test
  void aPhoneGetsInByTheCodeUntilTheKeyIsChanged() throws Exception {
    Shared.require(
        InetAddress.getByName("127.0.0.2").isReachable(1000),
        "loopback has no second address here");
    openSettings();
    page.click("#phones");
    page.one(".qr canvas");
    List<?> pixels =
        (List<?>)
            page.script(
                "const it = document.querySelector('.qr canvas'); return"
                    + " [...it.getContext('2d').getImageData(0, 0, it.width,"
                    + " it.width).data].filter((_, i) => i % 4 === 0)");
    int side = (int) Math.sqrt(pixels.size());
    String address = QrReader.read(side, side, (x, y) -> pixels.get(y * side + x).equals(0L));
    assertThat(address)
        .isEqualTo(page.url().replace("127.0.0.1", "127.0.0.2") + "?key=" + page.key());

    resize(390, 720);
    var phone = new Page(chromium, page.url().replace("127.0.0.1", "phone.test"), page.key());
    phone.open("");
    assertThat(phone.awaitText("#app-status", "Scan the QR code"))
        .doesNotContain(folder.toString());
    phone.open("?key=" + page.key());
    assertThat(phone.script("return isSecureContext")).isEqualTo(false);
    phone.tap("#rack");
    phone.type("tca");
    phone.awaitCount("#words .word", 3);
    phone.open("?key=wrong#settings");
    phone.one("#lexicon-rows li");
    phone.one("#access-elsewhere");
    assertThat(phone.all("#quit[hidden], #quit-rackql[hidden]")).hasSize(2);
    assertThat(phone.all("#phones:disabled, #change-key:disabled")).hasSize(2);
    for (int width : List.of(280, 360, 390, 680, 844, 900)) {
      resize(width, 720);
      assertThat(
              phone.script(
                  "const it = document.documentElement; return it.scrollWidth - it.clientWidth"))
          .as("overflow at %s", width)
          .isEqualTo(0L);
      assertThat(phone.isInSight("#to-settings")).isTrue();
    }

    openSettings();
    page.click("#change-key");
    page.click("#confirm-ok");
    page.awaitText("#access-status", "changed.*key=[0-9a-f]{48}");
    page.awaitText(".qr figcaption", Files.readString(own.beside(".key")).strip());
    phone.open("");
    phone.awaitText("#app-status", "lacks the key");
    openSettings();
    page.click("#phones");
    page.awaitCount(".qr", 0);
    assertThatThrownBy(() -> new Socket("127.0.0.2", URI.create(address).getPort()).close())
        .isInstanceOf(IOException.class);
  }
}
