package dev.rackql.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Browser;
import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.json.Json;

/** What the page's tests share: one server and one Chromium, with empty storage for each test. */
abstract class PageCase {
  static final String CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";
  static final Path ENDGAME = Path.of("src/test/resources/endgame.gcg");

  static Path downloads;
  static TestDb db;
  static Served server;
  static ChromeDriver chromium;
  private static Path folder;

  Page page;

  private static void start() throws IOException, InterruptedException {
    folder = Files.createTempDirectory(Path.of("target"), "page").toAbsolutePath();
    downloads = Files.createDirectory(folder.resolve("downloads"));
    chromium = Browser.chromium(downloads);
    Runtime.getRuntime().addShutdownHook(new Thread(chromium::quit));
    String turkish = file("turkish.txt", "I 4 2\nİ 7 1\nK 7 1\nR 6 1\n? 2 0\n").toString();
    TestDb english = TestDb.english();
    TestDb stocked =
        TestDb.kept(
            "page",
            empty ->
                english
                    .copyTo(empty.file())
                    .withLexicon("club", "english", "cat\t<img src=x> a <b>pet", "act\tdeed")
                    .withLexicon("french", "french", "kilo")
                    .withLexicon("spanish", "spanish", "chal", "cal")
                    .withLexicon("turkish", turkish, "kır", "kir"));
    db = stocked.copyTo(folder.resolve("page.mv.db"));
    server = Served.start(db);
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
  }

  @BeforeEach
  void startAfresh() throws IOException, InterruptedException {
    if (server == null) {
      start();
    }
    for (Path file : downloaded()) {
      Files.delete(file);
    }
    page = new Page(chromium, server.url(), server.key());
    page.store();
  }

  /** Refused and blocked requests are the page's to show. */
  @AfterEach
  void noScriptComplained() {
    if (page != null) {
      chromium.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
      assertThat(chromium.manage().logs().get("browser").getAll())
          .allMatch(
              entry -> entry.getMessage().matches(".*(status of 40[01]|favicon|ERR_BLOCKED).*"));
    }
  }

  static void resize(int width, int height) {
    chromium.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  static void block(String... patterns) {
    chromium.executeCdpCommand("Network.enable", Map.of());
    chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of(patterns)));
  }

  /** As the system does it, with a real file. */
  static void drop(Path file) {
    var data =
        Map.of(
            "items",
            List.of(),
            "files",
            List.of(file.toAbsolutePath().toString()),
            "dragOperationsMask",
            1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      chromium.executeCdpCommand(
          "Input.dispatchDragEvent", Map.of("type", type, "x", 600, "y", 100, "data", data));
    }
  }

  static Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  static List<Path> downloaded() throws IOException {
    try (Stream<Path> files = Files.list(downloads)) {
      return files.toList();
    }
  }

  Path awaitDownload(String name) {
    page.await(name, () -> downloads.resolve(name).toFile().length() > 0);
    return downloads.resolve(name);
  }

  /** In whichever view is shown. */
  static String square(String name) {
    return "section:not([hidden]) [data-square=" + name + "]";
  }

  void openBoard(String lexicon) {
    page.open("?lexicon=" + lexicon + "#board");
    page.awaitText("#board-status", "Type a rack|plays?\\.");
  }

  /** Gives the Board view a position, and waits for what it says of it. */
  void setUp(String cgp) {
    openBoard("english");
    page.fill("#cgp", cgp + "\n");
    page.awaitText("#board-unseen", "^(?!100 )");
    page.awaitText("#board-status", "Type a rack|plays?\\.");
  }

  void openFile(Path file) {
    page.all("#game-file").get(0).sendKeys(file.toAbsolutePath().toString());
  }

  /** Starts a quiz on just the cards that these options add. */
  void openQuiz(String lexicon, String options) {
    db.run(("study add -l " + lexicon + " " + options).split(" ")).succeeded();
    page.open("?lexicon=" + lexicon + "#study");
    page.click("#start-quiz");
    page.one("#asked .tile");
  }

  /** Asking folds the journal, so the server does not do that under a later test. */
  static List<String> answersIn(String lexicon) {
    return db.sql(
        "select question, grade, typed from answers where lexicon = '%s' order by id"
            .formatted(lexicon));
  }

  /** Seed 3 deals ACLORTY. */
  void openGame(int seed) {
    Map<String, Object> dealt =
        new Json()
            .toType(server.get("page/play", "seed", "" + seed, "level", "9").body(), Json.MAP_TYPE);
    page.store("game", (String) dealt.get("game"));
    page.open("#play");
    page.one("#hint");
  }

  /** Waits for the computer's reply, which makes so many turns. */
  void awaitTurns(int turns) {
    page.awaitCount("#turns tbody tr", turns);
    page.one("#pass");
  }
}
