package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.dawg.DawgBuilder;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.movegen.BruteForce;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.Generator;
import dev.rackql.internal.engine.movegen.PlayList;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.EquipmentResolver;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Every play of the reference positions on one thread, parsing and cross-checks included. */
@State(Scope.Thread)
@Fork(1)
public class MovesBench {
  /** Brute force is too slow for all, so it gets every so-manyth position. */
  private static final int SAMPLE = 50;

  private final EquipmentResolver resolver = EquipmentResolver.of(TileSet.builtIn("english"));
  private List<String> positions;
  private Dawg dawg;
  private BruteForce bruteForce;

  static void run() throws Exception {
    TestDb db = TestDb.reference("enable1");
    for (var result :
        new Runner(
                new OptionsBuilder()
                    .include(MovesBench.class.getName())
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .build())
            .run()) {
      boolean plain = result.getParams().getBenchmark().endsWith("bruteForce");
      Bench.report(
          plain
              ? "brute force, from every " + SAMPLE + "th position"
              : "all plays of positions.tsv",
          "%.3f s",
          result.getPrimaryResult().getScore() * (plain ? SAMPLE : 1));
    }
    String cgp = Shared.table("positions.tsv").get(1).get(0);
    Bench.report(
        "rackql moves",
        "%.2f s, %s",
        Bench.median(11, () -> Launch.rackql(db, "moves", cgp).finish().succeeded()),
        ProcessBench.peakMemory(db, "moves '" + cgp + "'"));
  }

  @Setup
  public void load() throws IOException {
    WordList enable = Shared.list("enable1");
    positions = Shared.table("positions.tsv").stream().map(row -> row.get(0)).toList();
    dawg = DawgBuilder.build(enable.spellings());
    bruteForce = new BruteForce(enable);
  }

  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  @Warmup(iterations = 4, time = 1)
  @Measurement(iterations = 5, time = 2)
  public int generator() {
    var plays = new PlayList();
    var generator = new Generator(new CrossChecks(new Board(resolver.equip(Stated.NOTHING)), dawg));
    int found = 0;
    for (String cgp : positions) {
      Position position = Cgp.parse(cgp, resolver);
      var rack = new RackSlots(position.rack());
      plays.clear();
      generator.generate(new CrossChecks(position.board(), dawg), rack, rack.all(), plays);
      found += plays.size();
    }
    assertThat(found).isEqualTo(965_405);
    return found;
  }

  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 1)
  @Measurement(iterations = 1)
  public int bruteForce() {
    return IntStream.range(0, positions.size() / SAMPLE)
        .mapToObj(i -> Cgp.parse(positions.get(i * SAMPLE + 1), resolver))
        .mapToInt(position -> bruteForce.plays(position.board(), position.rack()).size())
        .sum();
  }
}
