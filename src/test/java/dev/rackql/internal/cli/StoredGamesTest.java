package dev.rackql.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How games get into the database, and out again. */
class StoredGamesTest {
  private static final String GAME =
      """
      #player1 ann Ann
      #player2 bob Bob
      >ann: ACTXYZQ 8G CAT +10 10
      >bob: SABEFGH 8G ...S +6 6
      >ann: XYZQIIU -ZQ +0 10
      """;

  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void start() {
    db = TestDb.small(folder);
  }

  private String file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private Outcome store(String text, String... options) {
    return db.pipe(
        text,
        Stream.concat(Stream.of("games", "import", "-"), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void theReferenceRecordsAreThirtyTwoGamesWithTheirScores() throws IOException {
    String records = Shared.data("gcg").toString();
    assertThat(db.run("games", "import", records).succeeded().err())
        .contains(
            "Stored 32 games",
            "game07.gcg is game 5",
            "game25.gcg is game 14",
            "expected.tsv",
            "--for CSW21",
            "--for NWL18");
    assertThat(db.sql("select right(source, 10), score1, score2, finished from games"))
        .containsExactlyInAnyOrderElementsOf(
            Shared.table("gcg/expected.tsv").stream()
                .filter(row -> !row.get(0).matches("game(03|07|09|10|13|19|28|38).gcg"))
                .map(row -> String.join(",", row.subList(0, 3)) + "," + row.get(3).equals("yes"))
                .toList());
    for (String game : List.of("3:04", "11:16", "21:27")) {
      String[] names = game.split(":", 2);
      assertThat(
              db.sql(
                  "select turn, seat, player, rack, move, score, total, cgp from turns where game ="
                      + " "
                      + names[0]
                      + " order by turn"))
          .isEqualTo(db.rows("replay", records + "/game" + names[1] + ".gcg", "--cgp"));
    }

    String zip = folder.resolve("season.zip").toString();
    db.run("games", "export", "-o", zip).succeeded();
    List<String> turns = db.sql("select * from turns order by game, turn");
    db = TestDb.small(Files.createDirectory(folder.resolve("other")));
    db.run("games", "import", zip).succeeded();
    assertThat(db.sql("select * from turns order by game, turn")).isEqualTo(turns);
  }

  @Test
  void aGameIsStoredOnceHoweverItIsWritten() throws IOException {
    file("in/1.gcg", GAME);
    file(
        "in/2.GCG",
        GAME.replace("...S", "CATS").replace("8G", "8g").replace("\n", "\r\n") + "#note Hmm");
    file(
        "in/3.gcg", GAME.replace("ACTXYZQ", "QZYXTCA").replace("-ZQ", "-QZ").replace("ann", "ANN"));
    file(
        "in/4.gcg.txt",
        GAME.replace("player1", "player3")
            .replace("player2", "player1")
            .replace("player3", "player2"));
    file("in/9.gcg", GAME.replace("bob", "cy"));
    file("in/10.gcg", GAME.replace("-ZQ", "-Z"));
    assertThat(db.run("games", "import", folder.resolve("in").toString()).succeeded().err())
        .contains("Stored 3 games");
    assertThat(db.sql("select id, regexp_replace(source, '.*[/\\\\]', '') from games"))
        .containsExactly("1,1.gcg", "2,9.gcg", "3,10.gcg");
    assertThat(db.sql("select kind, word, bag from turns where game = 1"))
        .containsExactly("play,cat,86", "play,cats,83", "exchange,,82");
    assertThat(db.sql("select count(*) from turns join words using (word)")).containsExactly("6");
  }

  @Test
  void aBadFileIsNamedAndTheRestGoIn() throws IOException {
    file("in/broken.gcg", GAME + ">bob: oops");
    file("in/empty.gcg", "");
    file("in/endless.gcg", ">a: - +0 0\n".repeat(1001));
    file("in/cut.zip", "PK\u0003\u0004 and no more");
    file("in/deeper/good.gcg", GAME);
    file("in/notes.txt", "Buy milk");
    file("in/.DS_Store", "");
    Outcome outcome = db.run("games", "import", folder.resolve("in").toString(), "absent.gcg");
    assertThat(outcome.exit()).isEqualTo(2);
    assertThat(outcome.err())
        .contains(
            "broken.gcg: Line 6",
            "empty.gcg",
            "endless.gcg: It has more than the limit of 1000",
            "cut.zip is damaged",
            "absent.gcg")
        .contains("Stored 1 game", "notes.txt")
        .doesNotContain("DS_Store");
    assertThat(db.rows("games list --columns id,player1")).containsExactly("1,ann");
  }

  @Test
  void gamesComeFromZipsFromTheWebAndSeveralToAFile() throws IOException {
    var zip = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(zip)) {
      for (String name : List.of("day1/a.gcg", "__MACOSX/day1/._a.gcg")) {
        out.putNextEntry(new ZipEntry(name));
        out.write(
            (GAME + "#note One\n#lexicon english\n" + GAME.replace("bob", "zoë"))
                .getBytes(ISO_8859_1));
      }
    }
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/season.zip",
        exchange -> {
          exchange.sendResponseHeaders(200, zip.size());
          zip.writeTo(exchange.getResponseBody());
          exchange.close();
        });
    server.start();
    try {
      db.run("games", "import", "http://127.0.0.1:" + server.getAddress().getPort() + "/season.zip")
          .succeeded();
    } finally {
      server.stop(0);
    }
    assertThat(db.sql("select player2, regexp_replace(source, '.*zip/|,', '') from games"))
        .containsExactly("bob,day1/a.gcg game 1", "zoë,day1/a.gcg game 2");
    assertThat(db.run("games", "export", "1").out()).isEqualTo(GAME + "#note One\n");
    assertThat(db.run("games", "export", "2").out())
        .startsWith("#character-encoding UTF-8\n#lexicon english\n");
  }

  @Test
  void aGameKeepsItsBoardAndTilesWhenTheirFilesAreGone() throws IOException {
    String board = file("tiny.txt", "start A1\nbonus 9\nT....\n.....\n.....");
    String tiles = file("mine.txt", "abcdefghijklmnopqrstuvwxyz".replaceAll("[a-z]", "$0 2 3\n"));
    store("Ann: ACTSBDE 1A CAT", "--board", board, "--tiles", tiles).succeeded();
    Files.delete(Path.of(board));
    Files.delete(Path.of(tiles));
    assertThat(db.rows("games review 1 --static --columns move,score,best_score"))
        .containsExactly("1A CAT,27,36");
    assertThat(db.run("games", "export", "1").out()).contains(">Ann: ACTSBDE 1A CAT +27 27");
  }

  @Test
  void anExportStatesTheBoardThatAnOptionGave() {
    store(GAME, "--board", "wwf").succeeded();
    assertThat(store(GAME, "--board", "super").err()).contains("is game 1", "delete it first");
    assertThat(
            db.pipe(
                    db.run("games", "export", "1").out(),
                    "replay",
                    "-",
                    "--cgp",
                    "--columns",
                    "score,cgp",
                    "--format",
                    "csv")
                .lines())
        .isEqualTo(db.run("games", "export", "--columns", "score,cgp", "--format", "csv").lines())
        .anyMatch(row -> row.contains("bdn wwf"));
  }

  @Test
  void nicknamesMergeInStoredGamesAndInLaterOnes() {
    store(GAME + GAME.replace("ann", "a_s").replace("-ZQ", "-Z")).succeeded();
    assertThat(db.run("games", "merge", "Ann Smith", "ANN", "a_s").succeeded().err())
        .contains("2 games");
    store(GAME.replace("ann", "a_s") + GAME.replace("-ZQ", "-Q")).succeeded();
    assertThat(db.rows("games stats --columns player,games"))
        .containsExactly("Ann Smith,3", "bob,3");
    assertThat(
            db.sql(
                "select distinct player from turns where seat = 1 union select player1 from games"))
        .containsExactly("Ann Smith");
    assertThat(db.rows("games list --player a_s")).hasSize(3);
    assertThat(db.run("games", "merge", "bob", "ann").succeeded().err())
        .contains("both sides of game 1, 2, 3");

    db.run("games", "merge", "--undo", "bob").succeeded();
    assertThat(db.rows("games stats --columns player,games"))
        .containsExactly("bob,3", "ann,2", "a_s,1");
    db.run("games", "merge", "ann", "nobody").refused("no player 'nobody'", "bob, ann, a_s");
  }

  @Test
  void deletingTakesJustTheGamesNamedAndTheirIdsAreNotUsedAgain() {
    store(GAME + GAME.replace("bob", "cy") + GAME.replace("bob", "di")).succeeded();
    db.run("games", "delete").refused("--all");
    db.run("games", "delete", "1", "7").refused("no game 7");
    db.run("games", "delete", "3-1").refused("upwards");
    db.run("games", "delete", "first").refused("no game's id");
    db.run("games", "export").refused("3 games", ".zip");
    db.run("games", "delete", "2-9").succeeded();
    store(GAME.replace("bob", "cy")).succeeded();
    assertThat(
            db.sql(
                "select id from games union select game from turns union select game from seats"))
        .containsExactly("1", "4");
  }

  @Test
  void aTableOfYourOwnKeepsItsName() {
    db.run("sql", "--write", "create table games as select 'mine' whose; create table turns(n int)")
        .succeeded();
    store(GAME).succeeded();
    db.run("games", "review", "--static").succeeded();
    assertThat(db.sql("select whose, id from games, public.games")).containsExactly("mine,1");
    db.run("sql", "--write", "delete from public.games").refused("rackql");
  }

  @Test
  void namesAndNotesStayText() {
    String name = "=<b>x';--";
    store(GAME.replace("ann", name) + "#note <script>alert(1)</script>\u001b[2J %s {rack}")
        .succeeded();
    assertThat(db.rows("games", "stats", "--player", name, "--columns", "player"))
        .containsExactly("'" + name);
    assertThat(db.run("games", "export", "1", "--format", "html").succeeded().out())
        .contains("=&lt;b&gt;x", "&lt;script&gt;alert(1)", "%s {rack}")
        .doesNotContain("<script", "<b>x", "\u001b");
    assertThat(db.onTerminal("games", "export", "1").out())
        .contains("alert(1)")
        .doesNotContain("\u001b");
  }
}
