package dev.rackql.downloads;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a player does with a download. {@code mvn -Pbundles verify} runs it on each that it makes.
 */
abstract class DownloadCase {
  private static final Path RELEASE = Path.of("src/test/resources/releases/0.2.0");
  private static final boolean IS_LINUX = !Launch.IS_WINDOWS && !Unpacked.IS_MAC;

  @TempDir Path scratch;
  Unpacked rackql;
  private final List<Launch> servers = new ArrayList<>();

  /** A pattern for the end of the download's name. */
  abstract String ending();

  @BeforeEach
  void unpack() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("target").toAbsolutePath())) {
      String name = "rackql-" + System.getProperty("rackql.version") + "-" + ending();
      List<Path> found = files.filter(file -> file.getFileName().toString().matches(name)).toList();
      assertThat(found).as(name).hasSize(1);
      rackql = new Unpacked(found.get(0), scratch);
    }
  }

  @AfterEach
  void stop() {
    for (Launch server : servers) {
      server.process().descendants().forEach(ProcessHandle::destroy);
      server.process().destroy();
    }
  }

  private Launch kept(Launch server) {
    servers.add(server);
    return server;
  }

  @Test
  void aPlayersWeek() throws Exception {
    Outcome first = rackql.type("", "find", "eobmagl", "--limit", "1", "--format", "csv");
    assertThat(first.succeeded().lines()).containsExactly("word,score", "gamble,11");
    assertThat(first.err()).doesNotContain("Loading");
    assertThat(rackql.database()).exists();

    String words = String.join("\r\n", rackql.run("find", "--length", "2-4", "--format", "words"));
    rackql.file("liste été.txt", words + "\r\nRETAINS\r\nNASTIER\r\n");
    rackql.run("lexicon", "import", "club", "liste été.txt");
    rackql.run("lexicon", "use", "club");
    assertThat(rackql.run("find", "aeinrs?", "--anagram", "--format", "words"))
        .containsExactly("nastier", "retains");

    assertThat(rackql.type("hint\npass\nresign\n", "play", "--seed", "1").succeeded().out())
        .contains("leave", "resigned");
    rackql.file("partie.gcg", ">Zoé: AEINRST 8G AT +4 4\n>bob: BDEOOUV 9H O +2 2\n");
    rackql.run("games", "import", "partie.gcg");
    rackql.run("games", "review", "--iterations", "10");
    assertThat(rackql.run("games", "mistakes", "--player", "Zoé").toString())
        .containsPattern("NASTIER|RETAINS");

    rackql.run("study", "add", "--missed", "--player", "Zoé");
    assertThat(rackql.type("retains\nnastier\n\n", "study").succeeded().out())
        .contains("✓", "Right: 1 of 1");
    assertThat(
            rackql.sql(
                "select word, right_answers from cards join words on question = alphagram order by"
                    + " word"))
        .containsExactly("nastier,1", "retains,1");
    rackql.run("study", "export", "boîte.db");
    rackql.run("export", "mots.xlsx", "--length", "7");
    assertThat(
            rackql.run(
                "sql", "--load", "mots=mots.xlsx", "select word from mots", "--format", "words"))
        .containsExactlyInAnyOrder("nastier", "retains");

    usePage();

    rackql.run("data", "backup", "copie é.mv.db");
    rackql.run("study", "remove", "aeinrst");
    assertThat(rackql.sql("select count(*) from cards")).containsExactly("0");
    rackql.run("data", "restore", "copie é.mv.db");
    assertThat(rackql.sql("select question from cards")).containsExactly("aeinrst");
  }

  private void usePage() throws Exception {
    Launch launch = kept(rackql.start(rackql.command("serve", "--port", "0"), ""));
    String[] address =
        launch.await("Ctrl-C").replace("rackql is at ", "").strip().split("\\?key=", 2);
    var page = new Served(launch, address[0], address[1]);
    assertThat(page.get("").body()).contains("id=\"quit\"");
    assertThat(page.get("vendor/chart.js").body()).contains("Chart.js");
    assertThat(page.asPage("page/setup").body()).contains("q-without-u");
    assertThat(page.get("api/sql", "query", "select question, 'Ż' z from cards").body())
        .contains("aeinrst", "Ż");
    assertThat(page.asPage("page/quit").statusCode()).isEqualTo(200);
    launch.finish().succeeded();
  }

  @Test
  void aDatabaseAndAGameOfTheLastReleaseOpenWhole() throws IOException {
    Files.createDirectories(rackql.database().getParent());
    TestDb.unpack(RELEASE, rackql.database());
    assertThat(rackql.type("", "lexicon", "list").succeeded().err()).contains("Upgrading");
    for (String table : List.of("games", "turns", "cards", "answers")) {
      int rows = Files.readAllLines(RELEASE.resolve("tables/" + table + ".csv")).size() - 1;
      String count = table.equals("games") ? "1" : String.valueOf(rows);
      assertThat(rackql.sql("select count(*) from " + table)).as(table).containsExactly(count);
    }
    assertThat(rackql.sql("select note from to_learn")).containsExactly("life force");
    assertThat(rackql.run("find", "ña", "--format", "words")).containsExactly("ña");
    assertThat(rackql.database().resolveSibling("rackql-before-upgrade.mv.db")).exists();
    Files.copy(RELEASE.resolve("game.gcg"), rackql.home.resolve("game.gcg"));
    assertThat(rackql.type("quit\n", "play", "game.gcg").succeeded().out())
        .contains("Resuming game.gcg", "pass");
  }

  @Test
  void argumentsArriveAsTyped() throws IOException {
    // Files that a wildcard would match.
    rackql.file("cat", "");
    rackql.file("qi", "");
    assertThat(rackql.run("find", "--regex", "^qu", "--count")).endsWith(" 1327");
    assertThat(rackql.run("find", "--regex", "^[^aeiou]{2}$", "--format", "words"))
        .contains("by")
        .doesNotContain("aa");
    assertThat(rackql.run("find", "--pattern", "?i", "--format", "words")).contains("xi", "qi");
    assertThat(rackql.run("find", "--pattern", "ca*", "--format", "words")).contains("cab", "cat");
    String text = "Ż é ^ * %PATH% $HOME \\ 日本";
    assertThat(rackql.run("sql", "select '" + text + "'", "--format", "words"))
        .containsExactly(text);
  }

  @Test
  void classesComeFromTheArchiveAndTheCommandChoosesTheCompiler() throws IOException {
    rackql.environment.put("RACKQL_OPTS", "-Xshare:on -Xlog:class+load -XX:+PrintCommandLineFlags");
    assertThat(rackql.run("--db", "play", "check", "play"))
        .anyMatch(line -> line.endsWith("org.h2.Driver source: shared objects file"))
        .anyMatch(line -> line.contains("TieredStopAtLevel=1"));
    for (String line :
        List.of("-l list lexicon train --help", "replay a --analyze -h", "find - -h")) {
      assertThat(rackql.run(line.split(" ", -1))).noneMatch(each -> each.contains("StopAtLevel=1"));
    }
  }

  @Test
  void aDoubleClickOpensThePageAndASecondFindsIt() throws Exception {
    assumeTrue(IS_LINUX, "only on Linux can a test stand in for the browser");
    try (var busy = occupy(7227)) {
      Launch first = kept(rackql.doubleClick());
      URI address = URI.create(rackql.awaitOpened(1));
      assertThat(address.getPort()).isNotIn(7227, busy.getLocalPort());
      rackql.doubleClick().finish().succeeded();
      URI again = URI.create(rackql.awaitOpened(2));
      assertThat(again.getPort()).isEqualTo(address.getPort());

      String key = Files.readString(rackql.database().resolveSibling("rackql.key")).strip();
      var page = new Served(first, again.resolve("/").toString(), key);
      var reply = page.withKey("", "?" + again.getQuery());
      assertThat(reply.headers().firstValue("Location").orElse(again.getQuery())).endsWith(key);
      assertThat(page.get("api/sql", "query", "select 6 * 7").body()).contains("42");
      assertThat(page.asPage("page/quit").statusCode()).isEqualTo(200);
      first.finish().succeeded();
    }
  }

  /** If some other program has the port, that does as well. */
  private static ServerSocket occupy(int port) throws IOException {
    try {
      return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    } catch (IOException taken) {
      return new ServerSocket();
    }
  }

  @Test
  void aFailureToStartIsShown() throws Exception {
    assumeTrue(IS_LINUX, "only on Linux can a test see the windows");
    if (rackql.isUnderWine) {
      // Wine keeps the screen that it began with, so this waits for it to end.
      Launch.of(
              List.of("wineserver", "-w"),
              Map.of("WINEPREFIX", rackql.environment.get("WINEPREFIX")))
          .finish();
    }
    try (var screen = Screen.start()) {
      rackql.environment.put("DISPLAY", screen.display());
      Files.createDirectories(rackql.database());
      assertThat(screen.dismiss("rackql cannot open its page", kept(rackql.doubleClick())).exit())
          .isEqualTo(2);

      rackql.environment.put("RACKQL_OPTS", "-Xmx1k");
      assertShowsThatJavaFailed(screen, "Too small maximum heap");
      FileUtils.deleteDirectory(rackql.folder.resolve("runtime/bin").toFile());
      assertShowsThatJavaFailed(screen, "runtime/bin/java");
    }
  }

  private void assertShowsThatJavaFailed(Screen screen, String cause) throws Exception {
    if (rackql.isWindows) {
      assertThat(screen.dismiss("rackql cannot start", kept(rackql.doubleClick())).exit())
          .isEqualTo(3);
    } else {
      rackql.file("opened", "");
      assertThat(rackql.doubleClick().finish().exit()).isNotZero();
      assertThat(Path.of(rackql.awaitOpened(1))).content().contains(cause);
    }
  }

  @Test
  void aConsoleShowsAccentsAndColour() throws IOException {
    assumeTrue(IS_LINUX, "only on Linux can a test make a terminal");
    // A terminal would start a resident, which would still be writing when the folder is deleted.
    rackql.environment.putAll(Map.of("TERM", "xterm", "SHELL", "/bin/sh", "RACKQL_RESIDENT", "0"));
    String line =
        rackql.command("sql", "select '✓ Żé' as heading").stream()
            .map(word -> '"' + word + '"')
            .collect(joining(" "));
    String shown =
        rackql
            .start(List.of(Unpacked.onPath("script").toString(), "-qec", line, "/dev/null"), "")
            .finish()
            .succeeded()
            .out();
    assertThat(shown).containsPattern("\u001b\\[[0-9;]+mheading").containsPattern("✓.*Żé");
    // A console that does not know colour codes would have shown them as text.
    assertThat(shown.replaceAll("\u001b\\[[0-9;?]*[a-zA-Z]", "")).doesNotContain("[1m");
  }
}
