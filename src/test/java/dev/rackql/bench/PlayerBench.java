package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.Assessment;
import dev.rackql.internal.engine.search.PartsBench;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Analysts;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The computer player's speed and strength on ENABLE, as whole processes within a 512 MB heap. */
final class PlayerBench {
  private PlayerBench() {}

  private static String selfPlay(String players, int games, String... more) {
    Stream<String> args =
        Stream.of(
            "selfplay",
            "--players",
            players,
            "--games",
            String.valueOf(games),
            "--seed",
            "2026",
            "--format",
            "csv",
            "--columns",
            "win_rate,margin,mean_score");
    List<String> rows =
        Bench.process(
                TestDb.reference("enable1"),
                512,
                Stream.concat(args, Stream.of(more)).toArray(String[]::new))
            .lines();
    return "win rate, margin, mean score: " + rows.get(1) + " against " + rows.get(2);
  }

  private static void staticSelfPlay() throws Exception {
    int games = 6000;
    List<Bench.Part> players = new ArrayList<>();
    players.add(() -> selfPlay("static,static", games, "--threads", "1"));
    players.add(() -> selfPlay("static,static", games, "--threads", "2"));
    if (System.getenv("MAGPIE_HOME") != null) {
      players.add(() -> magpie(games));
    }
    double[] times = Bench.inTurns(5, players.toArray(Bench.Part[]::new));
    Bench.report(
        "static self-play",
        "%.0f games a second on one thread, %.0f on two",
        games / times[0],
        games / times[1]);
    if (times.length > 2) {
      Bench.report(
          "MAGPIE with its word map",
          "%.0f games a second on one thread (rackql: %.2fx)",
          games / times[2],
          times[2] / times[0]);
    }
  }

  private static void magpie(int games) {
    String line =
        "cd \"$MAGPIE_HOME\" && bin/magpie autoplay games %d -lex CELENABLE -ld english -leaves"
            + " CELENABLE -wmp true -threads 1 -s1 equity -s2 equity -r1 best -r2 best -gp false"
            + " -savesettings false";
    assertThat(Launch.of(List.of("sh", "-c", line.formatted(games)), Map.of()).finish().out())
        .contains("Games Played: " + games);
  }

  static void speed() throws Exception {
    TestDb db = TestDb.reference("enable1");
    staticSelfPlay();
    Bench.report(
        "positional against static",
        "%.0f games a second on one thread",
        4000 / Bench.seconds(() -> selfPlay("positional,static", 4000, "--threads", "1")));
    List<List<String>> endgames = Shared.table("endgames.tsv");
    Path input =
        Files.write(
            Bench.FOLDER.resolve("endgames.cgp"),
            endgames.stream().map(row -> row.get(0)).toList());
    Bench.report(
        "all of endgames.tsv, one thread",
        "%.1f s",
        Bench.seconds(
            () ->
                assertThat(
                        Launch.shell(
                                db,
                                "RACKQL_OPTS=-Xmx512m \"$RACKQL\" analyze - --time 150 --threads 1"
                                    + " --limit 1 --format csv --columns value,exact <"
                                    + input)
                            .finish()
                            .lines()
                            .stream()
                            .skip(1)
                            .map(row -> row.split(",", 2)[1]))
                    .isEqualTo(endgames.stream().map(row -> row.get(2) + ",true").toList())));
  }

  private static Analyst analyst() throws IOException {
    return Analysts.english(DawgBuilder.build(Shared.list("enable1").spellings()));
  }

  static void chances() throws IOException {
    chances("positional", 4000, new SearchBudget(null, 1, 0, 1, 0, () -> false));
    chances(
        "champion", 1500, new SearchBudget(Duration.ofMillis(20), null, null, 1, 0, () -> false));
  }

  /** What a player says of each move in its games against itself, beside how they ended. */
  private static void chances(String player, int games, SearchBudget budget) throws IOException {
    Analyst analyst = analyst();
    var standard = Equipment.of(Layout.builtIn("standard"), TileSet.builtIn("english"));
    record Turn(double said, double won) {}
    List<Turn> turns = new ArrayList<>();
    for (int seed = 0; seed < games; seed++) {
      var game = new Game(standard, analyst.lexicon(), 2026_0000L + seed);
      List<Double> said = new ArrayList<>();
      while (!game.isOver()) {
        Assessment best =
            analyst
                .analyze(
                    game.view(game.seat()),
                    1,
                    budget.with(1, turns.size() + (long) said.size()),
                    Caller.SILENT)
                .get(0);
        said.add(best.win());
        game.make(best.move());
      }
      for (int turn = 0; turn < said.size(); turn++) {
        int lead = game.score(turn % 2) - game.score(1 - turn % 2);
        turns.add(new Turn(said.get(turn), (Integer.signum(lead) + 1) / 2.0));
      }
    }
    for (int each = 0; each < 5; each++) {
      int fifth = each;
      List<Turn> some =
          turns.stream().filter(turn -> Math.min(4, (int) (5 * turn.said())) == fifth).toList();
      Bench.report(
          player + ", win from " + 20 * fifth + "%",
          "%d turns, said %.1f, won %.1f",
          some.size(),
          100 * some.stream().mapToDouble(Turn::said).average().orElseThrow(),
          100 * some.stream().mapToDouble(Turn::won).average().orElseThrow());
    }
  }

  static void parts() throws IOException {
    var bench = new PartsBench(analyst(), 200, 3302);
    bench.middle(600);
    bench.lastTiles(150);
  }

  /** It plays in this process, as a command that takes five minutes is taken to hang. */
  static void champion() {
    String match =
        "selfplay --players champion,positional --games 700 --time 0.1 --seed 2026 --columns"
            + " win_rate,margin,mean_score";
    Bench.report(
        "champion, positional",
        "win rate, margin, mean score: %s",
        TestDb.reference("enable1").rows(match));
  }

  static void strength() {
    Bench.report("greedy, greedy", "%s", selfPlay("greedy,greedy", 5000));
    Bench.report("static, static", "%s", selfPlay("static,static", 5000));
    Bench.report("static, greedy", "%s", selfPlay("static,greedy", 10_000));
    Bench.report("positional, static", "%s", selfPlay("positional,static", 40_000));

    IntStream.rangeClosed(2, 9)
        .mapToObj(level -> level + "," + (level - 1))
        .forEach(players -> Bench.report("levels " + players, "%s", selfPlay(players, 2000)));
  }
}
