package dev.rackql.bench;

import dev.rackql.testing.Season;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Seasons of a thousand games and of ten thousand, as whole processes. */
final class GamesBench {
  private static final int HEAP = 512;
  private static final int RUNS = 11;

  private GamesBench() {}

  static void run() throws Exception {
    Path folder = Files.createTempDirectory(Bench.FOLDER, "games");
    TestDb english = TestDb.english();
    TestDb db = english.copyTo(folder.resolve("games.mv.db"));
    Bench.process(db, HEAP, "find", "eobmagl");
    season(db, Season.write(folder.resolve("first"), db, 0, 1000), "1,000 games");
    season(db, Season.write(folder.resolve("more"), db, 1000, 10_000), "9,000 more");
    Bench.report(
        "turns; file",
        "%s; %d MB",
        db.sql("select count(*) from turns").get(0),
        Files.size(db.file()) >> 20);

    for (String line :
        List.of(
            "games stats",
            "games stats --player north3",
            "games mistakes --limit 20",
            "games list",
            "games export 77 --format html",
            "find eobmagl")) {
      double[] times =
          Bench.inTurns(
              RUNS,
              () -> Bench.process(english, HEAP, "find", "eobmagl"),
              () -> Bench.process(db, HEAP, line.split(" ")));
      Bench.report(
          line,
          "%.2f s: %.2f times a find with no games (%.2f s)",
          times[1],
          times[1] / times[0],
          times[0]);
    }
    for (String line :
        List.of(
            "games review --static",
            "games mistakes --format csv",
            "study add --missed --player north3",
            "games merge north north1 north2",
            "games review 1")) {
      Bench.report(line, "%.1f s", Bench.seconds(() -> Bench.process(db, HEAP, line.split(" "))));
    }
  }

  private static void season(TestDb db, Path games, String what) throws Exception {
    Bench.report(
        "a write that changes nothing",
        "%.1f s",
        Bench.seconds(() -> Bench.process(db, HEAP, "lexicon", "use", "english")));
    Bench.report(
        "import " + what,
        "%.1f s",
        Bench.seconds(() -> Bench.process(db, HEAP, "games", "import", games.toString())));
    Bench.report(
        "review --static " + what,
        "%.1f s",
        Bench.seconds(() -> Bench.process(db, HEAP, "games", "review", "--static")));
  }
}
