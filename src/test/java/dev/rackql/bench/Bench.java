package dev.rackql.bench;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Runs the benchmarks that are named, or all. docs/performance.md tells how, and holds the figures.
 */
public final class Bench {
  static final Path FOLDER = Path.of("target", "bench").toAbsolutePath();

  interface Part {
    void run() throws Exception;
  }

  private Bench() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("org.jooq.no-logo", "true");
    System.setProperty("org.jooq.no-tips", "true");
    System.setProperty("h2.objectCache", "false");
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("resident", ResidentBench::run);
    parts.put("racks", RackBench::run);
    parts.put("sql", SqlBench::run);
    parts.put("load", SqlBench::load);
    parts.put("process", ProcessBench::startUp);
    parts.put("download", ProcessBench::download);
    parts.put("filters", ProcessBench::filters);
    parts.put("phrases", PhraseBench::run);
    parts.put("release", ReleaseBench::run);
    parts.put("first", ReleaseBench::firstRun);
    parts.put("scale", ScaleBench::run);
    parts.put("odds", ProcessBench::odds);
    parts.put("moves", MovesBench::run);
    parts.put("player", PlayerBench::speed);
    parts.put("strength", PlayerBench::strength);
    parts.put("champion", PlayerBench::champion);
    parts.put("levels", OpponentBench::levels);
    parts.put("boards", OpponentBench::boards);
    parts.put("chances", PlayerBench::chances);
    parts.put("parts", PlayerBench::parts);
    parts.put("web", WebBench::run);
    parts.put("games", GamesBench::run);
    parts.put("reviews", CoachBench::reviews);
    parts.put("puzzles", CoachBench::puzzles);
    parts.put("study", StudyBench::run);
    parts.put("kills", StudyBench::kills);
    parts.put("data", DataBench::run);
    parts.put("recovery", DataBench::kills);
    Files.createDirectories(FOLDER);
    System.out.printf(
        "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
    for (String name : args[0].equals("all") ? parts.keySet() : List.of(args[0].split(","))) {
      System.out.printf("%n== %s%n", name);
      try {
        requireNonNull(parts.get(name), () -> "Choose from " + parts.keySet()).run();
      } catch (org.opentest4j.TestAbortedException skipped) {
        System.out.println("Skipped: " + skipped.getMessage());
      }
    }
  }

  static void report(String work, String format, Object... figures) {
    System.out.printf(Locale.ROOT, "%-52s %s%n", work, String.format(Locale.ROOT, format, figures));
  }

  static double seconds(Part work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static double median(int runs, Part work) throws Exception {
    return inTurns(runs, work)[0];
  }

  /** The median of each. They take turns, so that a change in the machine's pace falls on all. */
  static double[] inTurns(int runs, Part... works) throws Exception {
    double[][] times = new double[works.length][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < works.length; i++) {
        times[i][run] = seconds(works[i]);
      }
    }
    return Stream.of(times)
        .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[runs / 2])
        .toArray();
  }

  static String latency(int runs, Part work) throws Exception {
    double[] times = new double[runs];
    for (int i = 0; i < runs; i++) {
      times[i] = 1000 * seconds(work);
    }
    Arrays.sort(times);
    return String.format(
        Locale.ROOT,
        "%.1f ms at the median, %.1f ms at the 99th percentile",
        times[runs / 2],
        times[runs * 99 / 100]);
  }

  /** Runs the launcher as a whole process, within a heap of so many MB. */
  static Outcome process(TestDb db, int heap, String... args) {
    List<String> command = Stream.concat(Stream.of(Launch.launcher()), Stream.of(args)).toList();
    return Launch.of(
            command, Map.of("RACKQL_DB", db.file().toString(), "RACKQL_OPTS", "-Xmx" + heap + "m"))
        .finish()
        .succeeded();
  }

  /** Random seven-tile racks from the English bag, with just so many blanks. */
  static List<String> racks(int count, int blanks, long seed) {
    var random = new Random(seed);
    List<String> bag =
        new ArrayList<>(
            List.of(TileSet.builtIn("english").bag().toString().replace("?", "").split("")));
    return Stream.generate(
            () -> {
              Collections.shuffle(bag, random);
              return String.join("", bag.subList(0, TileSet.RACK_SIZE - blanks))
                  + "?".repeat(blanks);
            })
        .limit(count)
        .toList();
  }
}
