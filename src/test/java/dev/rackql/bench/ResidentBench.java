package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.AnalystSql;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Residence;
import dev.rackql.testing.Served;
import dev.rackql.testing.TestDb;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Whole commands with the resident running, beside an, sqlite3 and DuckDB. */
final class ResidentBench {
  private static final int RUNS = 11;
  private static final int RACKS = 5000;

  private final TestDb db;
  private final Residence home;

  private ResidentBench(TestDb db, Residence home) {
    this.db = db;
    this.home = home;
  }

  static void run() throws Exception {
    TestDb db = SqlBench.withOwnTable();
    Path folder = Files.createTempDirectory(Bench.FOLDER, "resident");
    try (var home = new Residence(folder)) {
      var bench = new ResidentBench(db, home);
      Bench.report("the resident's warm-up", "%.0f s of processor time", awaitIdle(home.start(db)));
      bench.oneRack();
      bench.manyRacks();
      bench.statements();
      Bench.report("the resident's memory, at its peak", "%d MB", home.kilobytes("VmHWM") / 1024);
    }
    FileUtils.deleteDirectory(folder.toFile());
  }

  /** Returns how many seconds of processor time it has had. */
  private static double awaitIdle(ProcessHandle process) throws InterruptedException {
    Supplier<Duration> used = () -> process.info().totalCpuDuration().orElseThrow();
    Duration before;
    do {
      before = used.get();
      Thread.sleep(1000);
    } while (used.get().minus(before).toMillis() > 100);
    return before.toMillis() / 1000.0;
  }

  private void command(File input, List<String> command, String resident) throws Exception {
    var builder = new ProcessBuilder(command).redirectInput(input);
    builder.environment().putAll(home.environment(db));
    builder.environment().put("RACKQL_RESIDENT", resident);
    builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    assertThat(builder.redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor()).isZero();
  }

  private void command(String... command) throws Exception {
    command(new File("/dev/null"), List.of(command), "");
  }

  private void oneRack() throws Exception {
    Iterator<String> ours = Bench.racks(41, 0, 31).iterator();
    Iterator<String> plain = Bench.racks(41, 0, 31).iterator();
    Iterator<String> theirs = Bench.racks(41, 0, 31).iterator();
    double[] times =
        Bench.inTurns(
            41,
            () -> command(Launch.launcher(), "find", ours.next()),
            () ->
                command(
                    new File("/dev/null"), List.of(Launch.launcher(), "find", plain.next()), "0"),
            () -> command("/usr/games/an", "-w", "-d", "wordlists/english.txt", theirs.next()));
    Bench.report(
        "find, with a new rack each time",
        "%.0f ms, %.0f ms with no resident, an -w %.0f ms",
        1000 * times[0],
        1000 * times[1],
        1000 * times[2]);
  }

  private void manyRacks() throws Exception {
    List<String> find = List.of(Launch.launcher(), "find", "-", "--format", "tsv");
    try (var duck = new DuckRacks(db)) {
      duck.scan(Bench.racks(200, 0, 1), 0, 2);
      double[][] times = new double[4][7];
      for (int run = 0; run < 7; run++) {
        List<String> racks = Bench.racks(RACKS, 0, 3100 + run);
        File file = Files.write(home.folder().resolve("racks"), racks).toFile();
        times[0][run] = Bench.seconds(() -> command(file, find, ""));
        times[1][run] = Bench.seconds(() -> command(file, find, "0"));
        times[2][run] = Bench.seconds(() -> duck.scan(racks, 0, 1));
        times[3][run] = Bench.seconds(() -> duck.scan(racks, 0, 2));
      }
      Bench.report("5,000 racks, the resident's first run", "%.2f s", times[0][0]);
      Object[] medians =
          Arrays.stream(times).map(each -> Arrays.stream(each).sorted().toArray()[3]).toArray();
      Bench.report(
          "5,000 racks",
          "%.2f s, %.2f s with no resident, DuckDB %.2f s, and %.2f s on two connections",
          medians);
    }
  }

  private void statements() throws Exception {
    String sqlite = SqlBench.sqliteFile(db).toString();
    try (Served server = Served.startingAhead(db)) {
      Residence.await(() -> server.launch().process().children().findAny().isPresent());
      awaitIdle(server.launch().process().children().findAny().orElseThrow());
      double first = Bench.seconds(() -> onPage(server, "select 1"));
      Bench.report(
          "select 1 on the page",
          "%.0f ms, and the first %.0f ms",
          1000 * Bench.median(RUNS, () -> onPage(server, "select 1")),
          1000 * first);
      for (String name : AnalystSql.byName().keySet()) {
        Supplier<Iterator<String>> varied =
            () ->
                IntStream.range(0, RUNS)
                    .mapToObj(turn -> AnalystSql.varied(turn).get(name))
                    .iterator();
        List<Iterator<String>> texts = Stream.generate(varied).limit(4).toList();
        double[] times =
            Bench.inTurns(
                RUNS,
                () -> command(Launch.launcher(), "sql", texts.get(0).next()),
                () -> onPage(server, texts.get(1).next()),
                () ->
                    command(
                        "sqlite3",
                        sqlite,
                        SqlBench.CASE + ";" + SqlBench.forSqlite(texts.get(2).next())),
                () ->
                    command(
                        new File("/dev/null"),
                        List.of(Launch.launcher(), "sql", texts.get(3).next()),
                        "0"));
        Bench.report(
            name,
            "sql %.0f ms, page %.0f ms, sqlite3 %.0f ms (allows %.0f), no resident %.0f ms",
            1000 * times[0],
            1000 * times[1],
            1000 * times[2],
            2000 * times[2] + 50,
            1000 * times[3]);
      }
    }
  }

  private static void onPage(Served server, String sql) {
    var reply = server.asPage("page/sql", "query", sql);
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
  }
}
