package dev.rackql.bench;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Phrases as whole processes, beside Debian's an. Each writes its lines to a file. */
final class PhraseBench {
  private static final String PHRASE = "statue of liberty";
  private static final String AN = "/usr/games/an";

  private PhraseBench() {}

  static void run() throws Exception {
    assumeTrue(Files.exists(Path.of(AN)), "an is not installed");
    TestDb db = TestDb.reference("enable1");
    Path ours = Bench.FOLDER.resolve("phrases.txt");
    Path theirs = Bench.FOLDER.resolve("an.txt");
    Function<String, Bench.Part> shell = line -> () -> Launch.shell(db, line).finish().succeeded();
    String find = "\"$RACKQL\" find '" + PHRASE + "' --phrase";
    shell.apply(find + " --limit 1").run();
    double[] times =
        Bench.inTurns(
            5,
            shell.apply(
                "%s -d '%s' '%s' >'%s'"
                    .formatted(AN, Shared.data("wordlists/enable1.txt"), PHRASE, theirs)),
            shell.apply(find + " >'" + ours + "'"),
            shell.apply(find + " --format words >'" + ours + "'"));
    List<String> sets = sets(ours);
    if (!sets.equals(sets(theirs))) {
      throw new AssertionError("The sets differ from those of an");
    }
    Bench.report("an, for the same " + sets.size() + " sets", "%.2f s", times[0]);
    Bench.report("find --phrase", "%.2f s (%.1fx as fast)", times[1], times[0] / times[1]);
    Bench.report(
        "the same, as an writes it", "%.2f s (%.1fx as fast)", times[2], times[0] / times[2]);
  }

  private static List<String> sets(Path file) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      return lines
          .map(line -> Stream.of(line.split(" ")).sorted().collect(joining(" ")))
          .sorted()
          .toList();
    }
  }
}
