package dev.rackql.bench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rackql.testing.Launch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** This checkout beside a built one of an earlier release, whose launcher RACKQL_RELEASE names. */
final class ReleaseBench {
  private static final List<String> SEARCHES =
      List.of(
          "eobmagl",
          "aeinrs??",
          "thequickbrownfoxjumpsoverthelazydog? --count",
          "--pattern c??e?",
          "--length 7 --probability 1-500 --sort probability",
          "--length 8 --count",
          "--starts un",
          "--includes qz",
          "--regex zz",
          "--where q>0",
          "--sort alphagram --limit 10",
          "--sort score");

  private ReleaseBench() {}

  private static Bench.Part command(String launcher, Path file, String line) {
    List<String> command = Stream.concat(Stream.of(launcher), Stream.of(line.split(" "))).toList();
    return () -> Launch.of(command, Map.of("RACKQL_DB", file.toString())).finish().succeeded();
  }

  private static Bench.Part load(String launcher, Path file) {
    return () -> {
      Files.deleteIfExists(file);
      command(launcher, file, "find eobmagl").run();
    };
  }

  private static String release() {
    String release = System.getenv("RACKQL_RELEASE");
    assumeTrue(release != null, "RACKQL_RELEASE is not set");
    return release;
  }

  /** The README's first command in a fresh clone of each, and in this one's unpacked archive. */
  static void firstRun() throws Exception {
    String clone = "git clone -q \"$0\" .";
    String unpack =
        "tar -xzf \"$(ls -t \"$0\"/target/rackql-*.tar.gz | head -n 1)\" --strip-components=1";
    Path here = Path.of("").toAbsolutePath();
    double[][] times = new double[3][3];
    for (int run = 0; run < times[0].length; run++) {
      times[0][run] = firstRun(Path.of(release()).getParent(), clone, "rackql");
      times[1][run] = firstRun(here, clone, "rackql");
      times[2][run] = firstRun(here, unpack, "bin/rackql");
    }
    Stream.of(times).forEach(Arrays::sort);
    report("a clone's first command", times[1][1], times[0][1]);
    Bench.report("an installation's first command", "%.1f s", times[2][1]);
  }

  private static double firstRun(Path checkout, String setUp, String launcher) throws Exception {
    Path home = Bench.FOLDER.resolve("first");
    String line = "rm -rf \"$1\" && mkdir \"$1\" && cd \"$1\" && " + setUp;
    Launch.of(List.of("sh", "-c", line, checkout.toString(), home.toString()), Map.of())
        .finish()
        .succeeded();
    var folders = Map.of("XDG_DATA_HOME", home + "/data", "XDG_CACHE_HOME", home + "/cache");
    List<String> command = List.of(home.resolve(launcher).toString(), "find", "eobmagl");
    double time = Bench.seconds(() -> Launch.of(command, folders).finish().succeeded());
    Stream.of("target/cache", "cache/rackql").map(home::resolve).forEach(Launch::awaitArchive);
    return time;
  }

  static void run() throws Exception {
    String release = release();
    Path then = Bench.FOLDER.resolve("then.mv.db");
    Path now = Bench.FOLDER.resolve("now.mv.db");
    Path upgraded = Bench.FOLDER.resolve("upgraded.mv.db");
    Bench.Part upgrade =
        () -> {
          Files.deleteIfExists(Bench.FOLDER.resolve("upgraded-before-upgrade.mv.db"));
          Files.copy(then, upgraded, StandardCopyOption.REPLACE_EXISTING);
          command(Launch.launcher(), upgraded, "find eobmagl").run();
        };
    double[] loads = Bench.inTurns(7, load(release, then), load(Launch.launcher(), now), upgrade);
    report("the first load", loads[1], loads[0]);
    report("an upgrade, beside the first load", loads[2], loads[1]);
    for (String search : SEARCHES) {
      double[] times =
          Bench.inTurns(
              21,
              command(release, then, "find " + search),
              command(Launch.launcher(), now, "find " + search));
      report("find " + search, times[1], times[0]);
    }
  }

  private static void report(String work, double time, double baseline) {
    Bench.report(work, "%.2f s, beside %.2f s: %.2f", time, baseline, time / baseline);
  }
}
