package dev.rackql.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Rackql;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Warm racks through {@code find -}, beside the plain 26-count scan in DuckDB and in H2. */
final class RackBench {
  private static final List<String> LETTERS = List.copyOf(WordTable.COUNTS.keySet());
  private static final TileSet ENGLISH = TileSet.builtIn("english");

  private static final int ROUNDS = 9;

  private RackBench() {}

  static void run() throws Exception {
    TestDb db = TestDb.english();
    try (var rackql = Rackql.open(db.file());
        Connection h2 = rackql.dataSource().getConnection();
        Connection duck = duckDb(db);
        var find = new FindProcess(db)) {
      for (int blanks = 0; blanks <= 2; blanks++) {
        int count = blanks == 0 ? 4000 : 1000 / blanks;
        find.answer(Bench.racks(3 * count, blanks, 1));
        scan(duck, Bench.racks(50, blanks, 1), blanks);
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        double[] single = new double[ROUNDS];
        for (int round = 0; round < ours.length; round++) {
          List<String> racks = Bench.racks(count, blanks, 2 + round);
          List<String> some = racks.subList(0, count / 10);
          int k = blanks;
          ours[round] = 1000 * Bench.seconds(() -> find.answer(racks)) / count;
          theirs[round] = 1000 * Bench.seconds(() -> scan(duck, some, k)) / some.size();
          single[round] = 1000 * Bench.seconds(() -> racks.forEach(rackql::words)) / count;
          assertThat(find.answer(some.subList(0, 20)))
              .isEqualTo(scan(duck, some.subList(0, 20), blanks));
        }
        Arrays.sort(ours);
        Arrays.sort(theirs);
        Arrays.sort(single);
        int k = blanks;
        double plain = 1000 * Bench.seconds(() -> scan(h2, Bench.racks(20, k, 9), k)) / 20;
        Bench.report(
            "a rack with " + blanks + " blanks",
            "rackql %.2f ms, DuckDB %.2f ms (%.1fx), the library on one thread %.2f ms, plain H2"
                + " scan %.0f ms",
            ours[ROUNDS / 2],
            theirs[ROUNDS / 2],
            theirs[ROUNDS / 2] / ours[ROUNDS / 2],
            single[ROUNDS / 2],
            plain);
      }
    }
  }

  /** The same rows in the same order, in the narrowest types. */
  private static Connection duckDb(TestDb db) throws SQLException {
    Path csv = Bench.FOLDER.resolve("words.csv");
    db.run(
            "export",
            csv.toString(),
            "--force",
            "--sort",
            "length",
            "--reverse",
            "--columns",
            "word,length,score," + String.join(",", LETTERS))
        .succeeded();
    Connection duck = DriverManager.getConnection("jdbc:duckdb:");
    try (Statement sql = duck.createStatement()) {
      sql.execute(
          "create table words (word varchar, length tinyint, score tinyint, "
              + LETTERS.stream().map(letter -> letter + " tinyint").collect(joining(", "))
              + ")");
      sql.execute("copy words from '" + csv + "' (header)");
    }
    return duck;
  }

  /** Returns how many words were found in all. */
  private static long scan(Connection connection, List<String> racks, int blanks)
      throws SQLException {
    long found = 0;
    for (String typed : racks) {
      Rack rack = Rack.parse(ENGLISH, typed);
      IntFunction<String> shortfall =
          i ->
              rack.count(i) == 0
                  ? LETTERS.get(i)
                  : "greatest(" + LETTERS.get(i) + " - " + rack.count(i) + ", 0)";
      String fits =
          blanks == 0
              ? each(i -> LETTERS.get(i) + " <= " + rack.count(i), " and ")
              : each(shortfall, " + ") + " <= " + blanks;
      String score =
          blanks == 0
              ? "score"
              : "score - (" + each(i -> ENGLISH.value(i) + " * " + shortfall.apply(i), " + ") + ")";
      try (Statement sql = connection.createStatement();
          ResultSet rows =
              sql.executeQuery(
                  "select word, "
                      + score
                      + " as points from words where length <= 7 and "
                      + fits
                      + " order by points desc, word")) {
        while (rows.next()) {
          found += rows.getString(1) != null && rows.getInt(2) >= 0 ? 1 : 0;
        }
      }
    }
    return found;
  }

  private static String each(IntFunction<String> term, String between) {
    return IntStream.range(0, 26).mapToObj(term).collect(joining(between));
  }
}
