package dev.rackql.bench;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.equity.Candidate;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.puzzle.Puzzle;
import dev.rackql.internal.games.puzzle.PuzzleSearch;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.Drill;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Season;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How far reviews and puzzles can be trusted, beside much longer searches on other draws. */
final class CoachBench {
  private static final int HEAP = 512;
  private static final int SEED = 2027_0101;

  /** Of the reference records, and of games between two players of level 7. */
  private static final int GAMES = 13;

  private CoachBench() {}

  private static TestDb fresh(String name) throws IOException {
    return TestDb.reference("enable1")
        .copyTo(Files.createTempDirectory(Bench.FOLDER, name).resolve("db.mv.db"));
  }

  private static double time(TestDb db, String line) throws Exception {
    // The first call may build the launcher's class archive, which is no part of the work.
    Launch.launcher();
    return Bench.seconds(() -> Bench.process(db, HEAP, line.split(" ")));
  }

  /** Each judged turn's loss, and whether it is a mistake. */
  private static List<String[]> losses(TestDb db) {
    return db
        .sql("select loss, cause is not null from turns where loss is not null order by game, turn")
        .stream()
        .map(row -> row.split(",", 2))
        .toList();
  }

  static void reviews() throws Exception {
    TestDb db = fresh("reviews");
    Path games = Season.write(db.file().resolveSibling("games"), db, SEED, SEED + GAMES);
    db.run("games", "import", games.toString(), Shared.data("gcg").toString(), "-l", "enable1")
        .succeeded();
    db.after("games delete " + (2 * GAMES + 1) + "-999");
    Path zip = db.file().resolveSibling("games.zip");
    db.run("games", "export", "-o", zip.toString()).succeeded();
    double usualTime = time(db, "games review --seed 1");
    List<String[]> usual = losses(db);
    Bench.report("a usual review", "%d turns in %.0f s", usual.size(), usualTime);
    earlierRelease(zip);
    double deepTime = 0;
    // In parts, as a command that takes five minutes is taken to hang.
    for (int first = 1; first <= 2 * GAMES; first += 4) {
      deepTime +=
          time(
              db,
              "games review %s-%s --again --iterations 2500 --seed 2".formatted(first, first + 3));
    }
    List<String[]> deep = losses(db);
    Bench.report(
        "with 2,500 iterations", "%.0f s: %.1f times as long", deepTime, deepTime / usualTime);
    IntPredicate isCostly = turn -> Double.parseDouble(deep.get(turn)[0]) >= 10;
    IntPredicate isFound = turn -> Boolean.parseBoolean(usual.get(turn)[1]);
    share("its losses of 10 or more that were found", usual.size(), isCostly, isFound);
    share(
        "that were put at 10 or more",
        usual.size(),
        isCostly,
        turn -> Double.parseDouble(usual.get(turn)[0]) >= 10);
    share(
        "usual mistakes that it confirms",
        usual.size(),
        isFound,
        turn -> Boolean.parseBoolean(deep.get(turn)[1]));
  }

  private static void share(String what, int size, IntPredicate among, IntPredicate which) {
    long all = IntStream.range(0, size).filter(among).count();
    long some = IntStream.range(0, size).filter(among.and(which)).count();
    Bench.report(what, "%d of %d: %.1f%%", some, all, 100.0 * some / all);
  }

  private static void earlierRelease(Path games) throws Exception {
    String launcher = System.getenv("RACKQL_RELEASE");
    if (launcher != null) {
      Map<String, String> variables =
          Map.of(
              "RACKQL_DB",
              games.resolveSibling("earlier").toString(),
              "RACKQL_OPTS",
              "-Xmx" + HEAP + "m");
      Consumer<List<String>> run =
          args ->
              Launch.of(Stream.concat(Stream.of(launcher), args.stream()).toList(), variables)
                  .finish()
                  .succeeded();
      run.accept(
          List.of("lexicon", "import", "enable1", Shared.data("wordlists/enable1.txt").toString()));
      run.accept(List.of("games", "import", games.toString(), "-l", "enable1"));
      Bench.report(
          "the earlier release's",
          "%.0f s",
          Bench.seconds(() -> run.accept(List.of("games", "review", "--seed", "1"))));
    }
  }

  static void puzzles() throws Exception {
    TestDb db = fresh("puzzles");
    String add = "study add --seed " + SEED + " --puzzles 50";
    Bench.report(
        "50 puzzles on the 2,000 likeliest sevens",
        "%.1f s",
        time(db, add + " --length 7 --probability 1-2000"));
    Bench.report(
        "on the 2,000 likeliest eights",
        "%.1f s",
        time(db, add + " --length 8 --probability 1-2000"));
    Bench.report("on any word", "%.1f s", time(db, add));
    Path games =
        Season.write(db.file().resolveSibling("games"), db, SEED + GAMES, SEED + GAMES + 9);
    db.run("games", "import", games.toString()).succeeded();
    time(db, "games review --seed 1");
    Bench.report("50 from mistakes", "%.1f s", time(db, "study add --mistakes --limit 50"));
    try (Database database = db.open()) {
      var scope = new Scope(database, null, Caller.SILENT);
      List<Question> questions =
          db.sql("select question from puzzles").stream()
              .map(text -> new Question("enable1", Kind.POSITION, text))
              .toList();
      List<Puzzle> all = questions.stream().map(each -> Drill.at(each, scope).puzzle()).toList();
      Analyst analyst =
          scope.read(
              finder ->
                  Engine.of(finder.table()).analyst(all.get(0).position().board().equipment()));
      judge(questions, analyst, scope);
      searchAgain(all, analyst);
    }
  }

  /** Each move is one of the thirty best by equity, so most need a search of their own. */
  private static void judge(List<Question> questions, Analyst analyst, Scope scope) {
    var random = new Random(SEED);
    double[] millis = new double[questions.size()];
    for (int i = 0; i < millis.length; i++) {
      Drill shown = Drill.at(questions.get(i), scope);
      shown.prepare();
      List<Candidate> plays =
          analyst.plays(shown.puzzle().position()).stream()
              .sorted(Comparator.comparingInt(play -> -play.equity()))
              .limit(30)
              .toList();
      Move move =
          plays.isEmpty() ? shown.puzzle().best() : plays.get(random.nextInt(plays.size())).move();
      long start = System.nanoTime();
      Drill.at(questions.get(i), scope).answer(move, 0);
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    Bench.report(
        "judging a move",
        "%.0f ms at the median, %.0f ms at the most",
        millis[millis.length / 2],
        millis[millis.length - 1]);
  }

  private static void searchAgain(List<Puzzle> puzzles, Analyst analyst) {
    var budget =
        new SearchBudget(null, 10 * PuzzleSearch.CONFIRMING_ITERATIONS, null, 1, SEED, () -> false);
    List<Move> best =
        puzzles.parallelStream()
            .map(
                puzzle ->
                    analyst
                        .compareAll(puzzle.position(), List.of(puzzle.best()), budget)
                        .get(0)
                        .rival()
                        .move())
            .toList();
    IntPredicate isAccepted =
        i -> puzzles.get(i).find(best.get(i)).filter(Puzzle.Judged::isRight).isPresent();
    share("ten times the search: its move is right", puzzles.size(), i -> true, isAccepted);
    share(
        "it is the card's own best move",
        puzzles.size(),
        i -> true,
        i -> puzzles.get(i).best().equals(best.get(i)));
    share(
        "the same, from self-play alone",
        puzzles.size(),
        i -> puzzles.get(i).source() == null,
        i -> puzzles.get(i).best().equals(best.get(i)));
  }
}
