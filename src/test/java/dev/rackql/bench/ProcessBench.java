package dev.rackql.bench;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Assumptions;

/** Whole processes, from the launcher's start to the last row. */
final class ProcessBench {
  private ProcessBench() {}

  static void startUp() throws Exception {
    var fresh = new TestDb(Bench.FOLDER.resolve("fresh.mv.db"));
    Bench.process(fresh, 512, "--version");
    Bench.report(
        "the first load, 512 MB heap",
        "%.1f s",
        Bench.median(
            3,
            () -> {
              Files.deleteIfExists(fresh.file());
              Bench.process(fresh, 512, "find", "eobmagl");
            }));
    List<String> find =
        List.of(Launch.launcher(), "find", "eobmagl", "--db", fresh.file().toString());
    Map<String, Bench.Part> works = new LinkedHashMap<>();
    works.put("rackql find eobmagl, " + peakMemory(fresh, "find eobmagl"), run(find, Map.of()));
    if (System.getenv("JAVA25_HOME") != null) {
      Bench.Part on25 = run(find, Map.of("JAVA_HOME", System.getenv("JAVA25_HOME")));
      on25.run();
      Launch.awaitArchive(Path.of("target/cache"));
      works.put("the same on Java 25, with its AOT cache", on25);
    }
    compareWithAn(41, works);
  }

  /** The Linux download, which {@code mvn -Pbundles package} has made. */
  static void download() throws Exception {
    Path folder = Files.createTempDirectory(Bench.FOLDER, "download");
    String unpack = "tar -xzf target/rackql-*-linux-*.tar.gz --strip-components=1 -C \"$0\"";
    Assumptions.assumeTrue(
        Launch.of(List.of("sh", "-c", unpack, folder.toString()), Map.of()).finish().exit() == 0,
        "there is no Linux download in target");
    List<String> find = List.of(folder + "/bin/rackql", "find", "eobmagl");
    Path data = folder.resolve("data");
    Map<String, String> user =
        Map.of("XDG_DATA_HOME", data.toString(), "XDG_CACHE_HOME", data.toString());
    Map<String, Bench.Part> works = new LinkedHashMap<>();
    works.put(
        "the download's first find, with no database yet",
        () -> {
          FileUtils.deleteDirectory(data.toFile());
          run(find, user).run();
        });
    works.put("its second find", run(find, user));
    works.put(
        "the same from the checkout",
        run(
            List.of(Launch.launcher(), "find", "eobmagl", "--db", data + "/rackql/rackql"),
            Map.of()));
    compareWithAn(21, works);
    FileUtils.deleteDirectory(folder.toFile());
  }

  private static void compareWithAn(int runs, Map<String, Bench.Part> works) throws Exception {
    List<String> an = List.of("/usr/games/an", "-w", "-d", "wordlists/english.txt", "eobmagl");
    if (Files.exists(Path.of(an.get(0)))) {
      works.put("an -w eobmagl", run(an, Map.of()));
    }
    double[] times = Bench.inTurns(runs, works.values().toArray(Bench.Part[]::new));
    int at = 0;
    for (String work : works.keySet()) {
      Bench.report(work, "%.3f s (the first takes %.1fx)", times[at], times[0] / times[at]);
      at++;
    }
  }

  private static Bench.Part run(List<String> command, Map<String, String> environment) {
    return () -> Launch.of(command, environment).finish().succeeded();
  }

  static String peakMemory(TestDb db, String arguments) {
    Outcome timed =
        Launch.shell(db, "/usr/bin/time -f %M \"$RACKQL\" " + arguments + " >/dev/null").finish();
    return timed.exit() == 0
        ? Integer.parseInt(timed.err().strip()) / 1024 + " MB resident"
        : "memory unknown without GNU time";
  }

  static void filters() throws Exception {
    var db = new TestDb(Bench.FOLDER.resolve("filters.mv.db"));
    Files.copy(TestDb.english().file(), db.file(), StandardCopyOption.REPLACE_EXISTING);
    Bench.process(db, 512, "lexicon", "derive", "other", "--excludes", "k", "--replace");
    Path list = Files.write(Bench.FOLDER.resolve("other.txt"), db.words("find -l other"));
    for (String filter :
        List.of(
            "--length 7",
            "--score 30-",
            "--vowels 1",
            "--unique-letters 4",
            "--anagrams 5-",
            "--pattern ?a*ing",
            "--not-pattern *e*",
            "--starts un",
            "--ends ness",
            "--contains zz",
            "--regex (.)\\1.*(.)\\2",
            "--includes qz",
            "--excludes aei",
            "--takes-prefix re",
            "--takes-suffix s",
            "--common",
            "--only galenic",
            "--shape abccba",
            "--wordle crane=g.y..",
            "--front-hooks 5-",
            "--playability 1-100",
            "--probability 1-100",
            "--in other",
            "--not-in other",
            "--in-file " + list,
            "--not-in-file " + list,
            "--definition fish",
            "--where q>0")) {
      Bench.report(
          "find " + filter.replace(Bench.FOLDER + "/", ""),
          "%.2f s",
          Bench.median(
              3, () -> Launch.rackql(db, ("find " + filter).split(" ")).finish().succeeded()));
    }
    Bench.report(
        "find, with no filter (the baseline)",
        "%.2f s",
        Bench.median(3, () -> Launch.rackql(db, "find").finish().succeeded()));
    Bench.report(
        "export all to CSV, 256 MB heap",
        "%.2f s",
        Bench.median(
            3,
            () ->
                Bench.process(
                    db, 256, "export", Bench.FOLDER.resolve("all.csv").toString(), "--force")));
  }

  static void odds() throws Exception {
    TestDb db = TestDb.reference("words_alpha");
    Bench.report(
        "seven letters, words_alpha",
        "%.2f s once, %.2f s twice",
        Bench.median(3, () -> Bench.process(db, 512, "odds")),
        Bench.median(3, () -> Bench.process(db, 512, "odds", "--times", "2")));
    double slowest = 0;
    for (int length = 2; length <= 15; length++) {
      String tiles = String.valueOf(length);
      slowest =
          Math.max(slowest, Bench.seconds(() -> Bench.process(db, 512, "odds", "--length", tiles)));
    }
    Bench.report("the slowest length up to 15, with two blanks", "%.2f s", slowest);
  }
}
