package dev.rackql.bench;

import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** A list ten times the bundled one, beside the bundled one. */
final class ScaleBench {
  private static final List<String> PREFIXES =
      List.of("", "b", "co", "d", "fi", "g", "mu", "p", "ra", "t", "ve");

  private ScaleBench() {}

  static void run() throws Exception {
    List<String> words = WordList.bundled().words();
    double[] usual = measure("usual", words);
    double[] large =
        measure(
            "large",
            PREFIXES.stream()
                .flatMap(prefix -> words.stream().map(word -> prefix + word))
                .distinct()
                .limit(10L * words.size())
                .toList());
    Bench.report(
        "large to usual",
        "import %.1fx, a row of a rack %.1fx",
        large[0] / usual[0],
        large[1] / usual[1]);
  }

  private static double[] measure(String name, List<String> words) throws Exception {
    Path folder = Files.createDirectories(Bench.FOLDER.resolve(name));
    Files.deleteIfExists(folder.resolve("test.mv.db"));
    TestDb db = TestDb.small(folder);
    Path list =
        Files.write(
            folder.resolve("words.txt"),
            Stream.concat(words.stream(), Stream.of("zzz")).distinct().toList());
    double load =
        Bench.seconds(
            () ->
                Bench.process(
                    db, 2048, "lexicon", "import", "english", list.toString(), "--replace"));
    try (var find = new FindProcess(db)) {
      find.answer(Bench.racks(1500, 1, 1));
      var rows = new AtomicLong();
      double aRow =
          1e6 * Bench.seconds(() -> rows.set(find.answer(Bench.racks(500, 1, 2)))) / rows.get();
      Bench.report(
          words.size() + " words, 2 GB heap",
          "import %.1f s, racks with a blank %.1f µs a row",
          load,
          aRow);
      return new double[] {load, aRow};
    }
  }
}
