package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Rackql;
import dev.rackql.testing.TestDb;
import java.sql.Connection;
import java.util.Arrays;
import java.util.List;

/** Warm racks through {@code find -}, beside the plain 26-count scan in DuckDB and in H2. */
final class RackBench {

  private static final int ROUNDS = 9;

  private RackBench() {}

  static void run() throws Exception {
    TestDb db = TestDb.english();
    try (var rackql = Rackql.open(db.file());
        Connection h2 = rackql.dataSource().getConnection();
        var duck = new DuckRacks(db);
        var find = new FindProcess(db)) {
      for (int blanks = 0; blanks <= 2; blanks++) {
        int count = blanks == 0 ? 4000 : 1000 / blanks;
        find.answer(Bench.racks(3 * count, blanks, 1));
        duck.scan(Bench.racks(50, blanks, 1), blanks, 2);
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        double[] paired = new double[ROUNDS];
        double[] single = new double[ROUNDS];
        for (int round = 0; round < ours.length; round++) {
          List<String> racks = Bench.racks(count, blanks, 2 + round);
          List<String> some = racks.subList(0, count / 10);
          int k = blanks;
          ours[round] = 1000 * Bench.seconds(() -> find.answer(racks)) / count;
          theirs[round] = 1000 * Bench.seconds(() -> duck.scan(some, k, 1)) / some.size();
          paired[round] = 1000 * Bench.seconds(() -> duck.scan(some, k, 2)) / some.size();
          single[round] = 1000 * Bench.seconds(() -> racks.forEach(rackql::words)) / count;
          assertThat(find.answer(some.subList(0, 20)))
              .isEqualTo(duck.scan(some.subList(0, 20), blanks, 1));
        }
        Arrays.sort(ours);
        Arrays.sort(theirs);
        Arrays.sort(paired);
        Arrays.sort(single);
        int k = blanks;
        double plain =
            1000 * Bench.seconds(() -> DuckRacks.scan(h2, Bench.racks(20, k, 9), k)) / 20;
        Bench.report(
            "a rack with " + blanks + " blanks",
            "rackql %.2f ms, DuckDB %.2f ms (%.1fx), on two connections %.2f ms, the library on one"
                + " thread %.2f ms, plain H2 scan %.0f ms",
            ours[ROUNDS / 2],
            theirs[ROUNDS / 2],
            theirs[ROUNDS / 2] / ours[ROUNDS / 2],
            paired[ROUNDS / 2],
            single[ROUNDS / 2],
            plain);
      }
    }
  }
}
