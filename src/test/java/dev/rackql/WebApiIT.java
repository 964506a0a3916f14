package dev.rackql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Residence;
import dev.rackql.testing.Served;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebApiIT {
  private static final String RUNAWAY =
      "select regexp_like(repeat(word, 30), '(.*){40}!') from words";
  @TempDir static Path folder;
  private static TestDb db;
  private static Served server;

  @BeforeAll
  static void start() throws IOException, InterruptedException {
    db = TestDb.small(folder);
    server = Served.start(db);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static String cli(String line) {
    return db.run((line + " --format json").split(" ")).succeeded().out();
  }

  @Test
  void answersAreTheCommandLines() {
    assertThat(server.get("api/find", "rack", "tac?", "lexicon", "english").body())
        .isEqualTo(cli("find tac?"))
        .contains("scat");
    assertThat(
            server
                .get("api/find", "rack", "stac", "regex", "^c", "sort", "word", "reverse", "")
                .body())
        .isEqualTo(cli("find stac --regex ^c --sort word --reverse"));
    assertThat(server.get("api/check", "word", "qi", "word", "xx").body())
        .contains("true", "false");
    assertThat(server.get("api/odds", "keep", "at", "length", "3").body())
        .isEqualTo(cli("odds --keep at --length 3"));
    assertThat(server.get("api/moves", "rack", "cats", "all", "true").body())
        .isEqualTo(cli("moves --rack cats --all"));
    assertThat(server.get("api/analyze", "rack", "catsbzq", "iterations", "3", "seed", "1").body())
        .isEqualTo(cli("analyze --rack catsbzq --iterations 3 --seed 1"));
    assertThat(server.get("api/sql", "query", "select count(*) n from words").body())
        .contains("{\"n\":11}");
    assertThat(
            server
                .get(
                    "api/sql", "query", "select :a || :b as ab", "param", "a=it's", "param", "b=--")
                .body())
        .contains("{\"ab\":\"it's--\"}");
    assertThat(server.get("api/export", "length", "2", "format", "sqlite").body())
        .startsWith("SQLite format 3");
    assertThat(server.get("api/export", "length", "2", "format", "words").body())
        .isEqualTo("qi\nza\naa\nat\n");
  }

  @Slow
  @Test
  void theLargestExportOfTheBundledLexiconIsWithinTheLimit() throws Exception {
    try (Served english = Served.start(TestDb.english())) {
      assertThat(english.get("api/export", "format", "html").statusCode()).isEqualTo(200);
    }
  }

  @Test
  void sqlPastTheLimitIsRefusedAndAStatementWithNoRowsIsStillJson() {
    String rows = "select x from system_range(1, 300001)";
    assertThat(server.get("api/sql", "query", rows, "format", "csv", "limit", "300000").body())
        .hasLineCount(300_001);
    HttpResponse<String> tooLong = server.get("api/sql", "query", rows, "format", "csv");
    assertThat(tooLong.statusCode()).isEqualTo(400);
    assertThat(tooLong.body()).contains("past the limit of 300000 rows");
    assertThat(server.get("api/sql", "query", "set @x=1").body().strip()).isEqualTo("[]");
  }

  @Test
  void badInputGets400AndTheSameMessage() {
    HttpResponse<String> bad = server.get("api/find", "rack", "ab3");
    assertThat(bad.statusCode()).isEqualTo(400);
    assertThat(bad.body()).contains(db.run("find", "ab3").err().strip());
    for (String request :
        List.of(
            "api/find in-file pom.xml",
            "api/find output x",
            "api/find db x",
            "api/find limit many",
            "api/moves board pom.xml",
            "api/moves position pom.xml",
            "api/sql query delete\tfrom\twords",
            "api/sql query call\tfile_read('pom.xml')",
            "api/sql load mine=pom.xml",
            "api/analyze time 61")) {
      String[] parts = request.split(" ", 3);
      assertThat(server.get(parts[0], parts[1], parts[2]).statusCode()).as(request).isEqualTo(400);
    }
  }

  private static String raw(String headers) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      socket
          .getOutputStream()
          .write(
              ("GET /api/lexicons HTTP/1.1\r\nConnection: close\r\n" + headers + "\r\n\r\n")
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void onlyItsOwnPageIsAnswered() throws IOException {
    String host = "Host: localhost:" + server.port();
    assertThat(raw(host))
        .startsWith("HTTP/1.1 200")
        .contains("Content-Security-Policy: default-src 'self'");
    assertThat(raw("Host: rebound.example:" + server.port())).startsWith("HTTP/1.1 403");
    assertThat(raw(host + "\r\nOrigin: http://other.example")).startsWith("HTTP/1.1 403");
    assertThat(raw(host + "\r\nSec-Fetch-Site: cross-site")).startsWith("HTTP/1.1 403");
  }

  @Test
  void aRunawayQueryHoldsNothingUpAndIsKilled() throws InterruptedException {
    var runaway = server.start("api/sql", "query", RUNAWAY, "job", "a");
    var analysis = server.start("api/analyze", "rack", "catsbzq", "time", "60", "job", "b");
    while (server.launch().process().children().findAny().isEmpty()) {
      Thread.sleep(20);
    }
    ProcessHandle child = server.launch().process().children().findAny().orElseThrow();
    assertThat(server.get("api/find", "rack", "qi").body()).contains("qi");
    assertThat(runaway).isNotDone();
    Stream.of("a", "b").forEach(job -> server.get("api/stop", "job", job));
    assertThat(runaway.join().body()).contains("Cancelled");
    assertThat(analysis.join().body()).contains("simulation");
    assertThat(child.onExit()).succeedsWithin(Duration.ofMinutes(1));
    assertThat(server.get("api/sql", "query", RUNAWAY, "timeout", "0.3").body())
        .contains("timed out");
  }

  @Test
  void aWorkerIsStartedAheadAndKeptAndSeesEveryWrite(@TempDir Path other) throws Exception {
    TestDb changing = TestDb.small(other);
    try (Served ahead = Served.startingAhead(changing)) {
      Process process = ahead.launch().process();
      Residence.await(() -> process.children().findAny().isPresent());
      ProcessHandle worker = process.children().findAny().orElseThrow();
      String count = "select count(*) as n from words";
      assertThat(ahead.get("api/sql", "query", count, "format", "csv").body()).isEqualTo("n\n11\n");
      changing.after("lexicon edit english --add tact");
      assertThat(ahead.get("api/sql", "query", count, "format", "csv").body()).isEqualTo("n\n12\n");
      assertThat(process.children()).containsExactly(worker);

      worker.destroyForcibly();
      worker.onExit().join();
      assertThat(ahead.get("api/sql", "query", count, "format", "csv").body()).isEqualTo("n\n12\n");
    }
  }

  @Test
  void theSandboxAnswersErrorsByKindAndNotByTheirText() {
    HttpResponse<String> greedy =
        server.get("api/sql", "query", "select length(repeat(word, 400000000)) from words");
    assertThat(greedy.body()).contains("more memory than the server gives");
    assertThat(server.get("api/sql", "query", "select \"out of memory\" from words").body())
        .contains("SQL error")
        .doesNotContain("more memory");
    assertThat(server.get("api/find", "rack", "-tac", "regex", "c").body()).contains("no tile");
    assertThat(server.get("api/find", "regex", "c", "show-sql", "", "limit", "2").body())
        .isEqualTo(db.run("find", "--regex", "c", "--show-sql", "--limit", "2").out().strip());
  }

  @Test
  void warningsPastWhatAHeaderHoldsAreCounted() {
    HttpResponse<String> response =
        server.get("api/replay", "game", ">a: Q - +1 0\n>b: Q - +1 0\n".repeat(60));
    assertThat(response.statusCode()).isEqualTo(200);
    List<String> warnings =
        List.of(response.headers().firstValue("Rackql-Warnings").orElseThrow().split(","));
    assertThat(warnings)
        .startsWith("Turn%201%3A%20it%20scores%200%2C%20and%20the%20record%20says%201.")
        .last()
        .isEqualTo(121 - (warnings.size() - 1) + "%20more%20are%20not%20shown.");
  }

  @Test
  void anImportShowsUpWithoutARestart() {
    db.withLexicon("club", "english", "emu");
    assertThat(server.get("api/find", "lexicon", "club").body()).contains("emu");
  }

  @Test
  void aFilePastTheLimitIsRefusedBeforeItIsSent() {
    assertThat(server.asPage("page/file-start", "name", "huge.txt", "size", "300000000").body())
        .contains("huge.txt is larger than the limit of 256 MB");
  }

  @Test
  void aBrowserMayKeepOnlyThePagesOwnFiles() {
    HttpResponse<String> page = server.get("");
    String script = page.body().replaceFirst("(?s).*src=\"/([\\w-]+/app.js)\".*", "$1");
    assertThat(server.get(script).headers().allValues("Cache-Control"))
        .singleElement()
        .asString()
        .contains("immutable");
    for (var other : List.of(page, server.get("api/lexicons"), server.get(script + "x"))) {
      assertThat(other.headers().allValues("Cache-Control")).containsExactly("no-store");
    }
  }

  @Test
  void aBusyPortGetsAClearMessage() {
    Launch.rackql(db, "serve", "--port", String.valueOf(server.port()))
        .finish()
        .failedWith(3, "already in use", "--port");
  }

  @Test
  void theUsersOwnDataNeedsTheKeyAndWordsDoNot() throws IOException {
    Path file = db.beside(".key");
    assertThat(file).hasContent(server.key());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    for (String key : List.of("", "0".repeat(48))) {
      for (String path :
          List.of(
              "api/sql?query=table+cards",
              "api/find?where=true",
              "api/export?where=true",
              "api/odds?where=true",
              "page/find?where=true",
              "api/find?show-sql&where=true",
              "page/sql",
              "page/sql-file",
              "page/study-decks",
              "page/study-next",
              "page/study-answer",
              "page/study-add",
              "page/games",
              "page/game",
              "page/game-file",
              "page/game-delete",
              "page/games-import",
              "page/file-start",
              "page/file-piece",
              "page/lexicons",
              "page/list-import",
              "page/data",
              "page/data-backup",
              "page/access",
              "page/access-key",
              "page/play?action=keep")) {
        var reply = server.withKey(key, path.contains("?") ? path + "&lexicon=" : path);
        assertThat(reply.statusCode()).as(path).isEqualTo(401);
        assertThat(reply.body()).contains(file.toString()).doesNotContain(server.key());
      }
      assertThat(server.withKey(key, "api/find", "rack", "qi").body()).contains("qi");
      assertThat(server.withKey(key, "api/check", "word", "qi").statusCode()).isEqualTo(200);
      assertThat(server.withKey(key, "page/setup").body()).contains("\"schema\":[]");
    }
  }
}
