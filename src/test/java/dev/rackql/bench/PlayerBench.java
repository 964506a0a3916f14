package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  static void speed() throws Exception {
    TestDb db = TestDb.reference("enable1");
    double one = 4000 / Bench.seconds(() -> selfPlay("static,static", 4000, "--threads", "1"));
    double two = 8000 / Bench.seconds(() -> selfPlay("static,static", 8000, "--threads", "2"));
    Bench.report(
        "static self-play (MAGPIE: 160 to 200)",
        "%.0f games a second on one thread, %.0f (%.2fx) on two",
        one,
        two,
        two / one);
    List<List<String>> endgames = Shared.table("endgames.tsv");
    Path input =
        Files.write(
            Bench.FOLDER.resolve("endgames.cgp"),
            endgames.stream().map(row -> row.get(0)).toList());
    Bench.report(
        "all of endgames.tsv, one thread (MAGPIE: 51 s)",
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

  static void strength() {
    Bench.report("greedy, greedy", "%s", selfPlay("greedy,greedy", 5000));
    Bench.report("static, static", "%s", selfPlay("static,static", 5000));
    Bench.report("static, greedy", "%s", selfPlay("static,greedy", 10_000));
    IntStream.rangeClosed(2, 9)
        .mapToObj(level -> level + "," + (level - 1))
        .forEach(players -> Bench.report("levels " + players, "%s", selfPlay(players, 2000)));
  }
}
