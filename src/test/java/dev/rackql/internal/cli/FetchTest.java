package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.SiteStandIn;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fetching games, from a stand-in for the sites. */
class FetchTest {
  @TempDir Path folder;
  private TestDb db;
  private SiteStandIn site;

  @BeforeEach
  void start() throws IOException {
    db = TestDb.small(folder);
    site = new SiteStandIn();
  }

  @AfterEach
  void stop() {
    site.close();
  }

  private Outcome fetch(String line) {
    return db.runWith(site.variables(), ("games import " + line).split(" "));
  }

  private void addGames(int count) {
    IntStream.rangeClosed(1, count).forEach(day -> site.add(day, "RESIGNED", 0));
  }

  private long recordsAsked() {
    return site.requests.stream().filter(request -> request.startsWith("GetGCG")).count();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPlayersGamesComeWithTheirDatesAndResults(boolean isCamelCase) {
    site.isCamelCase = isCamelCase;
    site.add(1, "RESIGNED", 0);
    site.add(2, "TIME", 1);
    site.add(3, "ADJUDICATED", -1);
    site.add(4, "RESIGNED", 0)
        .put("players", List.of(Map.of("nickname", "zoe"), Map.of("nickname", "ann_b")));
    site.add(5, "STANDARD", 0)
        .put("game_request", Map.of("rules", Map.of("variant_name", "wordsmog")));

    assertThat(fetch("woogles:ann_b").succeeded().err())
        .contains("Stored 4 games", "Left out 1 game of WordSmog");

    assertThat(
            db.sql(
                "select link, extract(day from played_at), ending, result, name from games join"
                    + " seats on game = id where seat = 2 order by id"))
        .containsExactly(
            "https://woogles.io/game/game4,4,resigned,win,Zoë",
            "https://woogles.io/game/game3,3,ruling,tie,Zoë",
            "https://woogles.io/game/game2,2,time,win,Zoë",
            "https://woogles.io/game/game1,1,resigned,loss,Zoë");
    assertThat(db.rows("games stats --player ann_b --columns wins,losses,ties"))
        .containsExactly("1,2,1");
    assertThat(db.rows("games list --columns resigned"))
        .containsExactly("true", "false", "false", "true");
    assertThat(db.run("games", "export", "3", "--format", "html").out())
        .contains("annb lost on time.");
    assertThat(site.agents).containsExactly("rackql");
    assertThat(site.mostAtOnce).hasValue(1);
  }

  @Test
  void aSecondRunPagesThroughTheListAndFetchesOnlyWhatIsNew() {
    site.gamesAPage = 3;
    addGames(8);
    assertThat(fetch("woogles:ann_b --limit 4").succeeded().err()).contains("Stored 4 games");
    assertThat(db.sql("select min(extract(day from played_at)) from games")).containsExactly("5");
    site.add(9, "TIME", 1);
    assertThat(fetch("https://woogles.io/profile/ann_b").succeeded().err())
        .contains("Stored 5 games", "Fetched before: 4 games");
    assertThat(fetch("woogles:ann_b").succeeded().err()).contains("Stored no new game");
    assertThat(recordsAsked()).isEqualTo(9);
  }

  @Test
  void itWaitsAsLongAsA429Asks() {
    addGames(2);
    long[] times = new long[2];
    site.mishaps.put(
        2,
        exchange -> {
          times[0] = System.nanoTime();
          exchange.getResponseHeaders().add("Retry-After", "1");
          SiteStandIn.send(exchange, 429, "slow down");
        });
    site.mishaps.put(
        3,
        exchange -> {
          times[1] = System.nanoTime();
          exchange.getResponseHeaders().add("Retry-After", "3600");
          SiteStandIn.send(exchange, 429, "slow down");
        });
    fetch("woogles:ann_b").failedWith(3, "asks for a pause of 3600 seconds");
    assertThat(Duration.ofNanos(times[1] - times[0])).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    assertThat(site.requests).hasSize(3);
    assertThat(site.requests.get(2)).isEqualTo(site.requests.get(1));
  }

  @Test
  void whatArrivedBeforeTheConnectionFailedIsKept() {
    addGames(5);
    site.mishaps.put(4, HttpExchange::close);
    fetch("woogles:ann_b").failedWith(3, "Stored 2 games", "again to fetch the rest");
    assertThat(fetch("woogles:ann_b").succeeded().err()).contains("Stored 3 games");
  }

  @Test
  void oneGameThatIsRefusedDoesNotStopTheOthers() {
    addGames(3);
    site.mishaps.put(
        2,
        exchange ->
            SiteStandIn.send(
                exchange, 400, "{\"message\": \"please wait until the game is over\"}"));
    site.records.put("game2", ">nonsense");
    fetch("woogles:ann_b")
        .refused("game3: Woogles refused it: please wait", "game2", "Stored 1 game");
    site.mishaps.put(
        site.requests.size() + 2, exchange -> SiteStandIn.send(exchange, 200, "<html></html>"));
    assertThat(fetch("woogles:ann_b").err()).contains("game3: Woogles sent no record", "game2");
    site.mishaps.put(site.requests.size() + 1, exchange -> SiteStandIn.send(exchange, 500, ""));
    fetch("woogles:ann_b").failedWith(3, "out of order");
    fetch("cross-tables.com/annotated.php?u=7").refused("sent no record, with the status 404");
    fetch("woogles:nobody").refused("woogles:nobody: Woogles does not know it");
    fetch("https://woogles.io/puzzle/abc").refused("names no game and no player");
    fetch("woogles.io/game/game1 --limit 3").refused("--limit is for a player's games");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://woogles.io/game/game1?turn=3",
        "woogles.io/anno/game1/",
        "https://www.cross-tables.com/annotated.php?u=25243#12#",
        "cross-tables.com/annotated.php?a=1&u=25243"
      })
  void aPastedLinkImportsItsGame(String link) {
    addGames(1);
    site.records.put("/annotated/selfgcg/252/anno25243.gcg", site.records.get("game1"));
    assertThat(fetch(link).succeeded().err()).contains("Stored 1 game");
    assertThat(db.sql("select played_at is not null from games"))
        .containsExactly(String.valueOf(link.contains("woogles")));
  }

  @Test
  void aGameFromAFileKeepsItsReviewAndGainsItsResultWhichAMergeCarries() {
    addGames(1);
    db.pipe(site.records.get("game1"), "games", "import", "-").succeeded();
    db.after("games review --static");
    assertThat(site.requests).isEmpty();
    TestDb other = db.copyTo(folder.resolve("other.mv.db"));
    assertThat(fetch("woogles:ann_b").succeeded().err()).contains("Stored already");
    assertThat(db.sql("select result, reviewed from seats order by seat"))
        .containsExactly("win,1", "loss,1");
    other.run("data", "merge", db.file().toString()).succeeded();
    assertThat(other.contents()).isEqualTo(db.contents());
    fetch("woogles:ann_b").succeeded();
    assertThat(recordsAsked()).isEqualTo(1);
  }
}
