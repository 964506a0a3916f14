package dev.rackql.bench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rackql.testing.Launch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

  static void run() throws Exception {
    String release = System.getenv("RACKQL_RELEASE");
    assumeTrue(release != null, "RACKQL_RELEASE is not set");
    Path then = Bench.FOLDER.resolve("then.mv.db");
    Path now = Bench.FOLDER.resolve("now.mv.db");
    Path upgraded = Bench.FOLDER.resolve("upgraded.mv.db");
    Bench.Part upgrade =
        () -> {
          Files.deleteIfExists(Bench.FOLDER.resolve("upgraded-before-upgrade.mv.db"));
          Files.copy(then, upgraded, StandardCopyOption.REPLACE_EXISTING);
          command(Launch.LAUNCHER, upgraded, "find eobmagl").run();
        };
    double[] loads = Bench.inTurns(7, load(release, then), load(Launch.LAUNCHER, now), upgrade);
    report("the first load", loads[1], loads[0]);
    report("an upgrade, beside the first load", loads[2], loads[1]);
    for (String search : SEARCHES) {
      double[] times =
          Bench.inTurns(
              21,
              command(release, then, "find " + search),
              command(Launch.LAUNCHER, now, "find " + search));
      report("find " + search, times[1], times[0]);
    }
  }

  private static void report(String work, double time, double baseline) {
    Bench.report(work, "%.2f s, beside %.2f s: %.2f", time, baseline, time / baseline);
  }
}
