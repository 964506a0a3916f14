package dev.rackql.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Kills an undo, a restore or a merge at a random moment, each time on a fresh copy of a database
 * with answers in its journal. The database must then be wholly as before or wholly as after, and
 * the command must still lead to the same end.
 */
public final class RecoveryKills {
  /**
   * How many kills there were of each command, and how many of them came after it had taken effect.
   */
  public record Tally(Map<String, Integer> kills, int late) {}

  private record Trial(String line, String before, String after) {}

  private RecoveryKills() {}

  public static Tally run(Path folder, int count, long seed) throws Exception {
    Path model = folder.resolve("model");
    Files.createDirectories(model);
    TestDb db = TestDb.studying(model).after("study answer act good --at 2026-03-01T10:00");
    TestDb laptop =
        db.copyTo(folder.resolve("laptop.mv.db"))
            .after("study answer act again --at 2026-02-01T10:00");
    laptop.pipe(Season.BLUNDERS, "games", "import", "-").succeeded();
    db.after("study remove --length 3 --forget", "study answer iq good").withUnfolded("az", "aa");

    List<Trial> trials = new ArrayList<>();
    String before = copy(model, folder).contents();
    for (String line :
        List.of("data undo", "data restore " + laptop.file(), "data merge " + laptop.file())) {
      trials.add(new Trial(line, before, copy(model, folder).after(line).contents()));
      assertThat(trials.get(trials.size() - 1).after).isNotEqualTo(before);
    }

    var random = new Random(seed);
    Map<String, Integer> kills = new TreeMap<>();
    int late = 0;
    for (int done = 0; done < count; ) {
      Trial trial = trials.get(done % trials.size());
      TestDb victim = copy(model, folder);
      boolean wasKilled = kill(victim, trial.line, random);
      boolean tookEffect = check(victim, trial, wasKilled);
      if (wasKilled) {
        kills.merge(trial.line.split(" ", -1)[1], 1, Integer::sum);
        late += tookEffect ? 1 : 0;
        done++;
      }
      Disk.discard(victim.file().getParent());
    }
    return new Tally(kills, late);
  }

  private static TestDb copy(Path model, Path folder) throws IOException {
    Path copy = folder.resolve("copy-" + Disk.uniqueEnding());
    try (Stream<Path> files = Files.walk(model)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(model.relativize(file)));
      }
    }
    return new TestDb(copy.resolve("test.mv.db"));
  }

  /** Most kills come in the last save, as the renames follow that. */
  private static boolean kill(TestDb db, String line, Random random) throws Exception {
    Process process = Kills.start(db, line.split(" ", 3));
    // An undo folds the journal first, and its own write is the one that keeps a state.
    boolean isPastFold = line.endsWith("undo") && random.nextInt(4) > 0;
    if (isPastFold) {
      Kills.await(process.getErrorStream(), "Merging the cards");
    }
    String stage = random.nextInt(3) == 0 && !isPastFold ? "Working out" : "Saving.";
    Kills.await(process.getErrorStream(), stage);
    Thread.sleep(random.nextInt(stage.equals("Saving.") ? 120 : 400));
    process.toHandle().destroyForcibly();
    int exit = process.waitFor();
    assertThat(exit).as(line).isIn(Kills.ENDINGS);
    return exit != 0;
  }

  /** Returns whether the command had taken effect. */
  private static boolean check(TestDb db, Trial trial, boolean wasKilled) throws IOException {
    // A look folds the journal, so it is taken at a copy.
    TestDb twin = copy(db.file().getParent(), db.file().getParent().getParent());
    String found = twin.contents();
    Disk.discard(twin.file().getParent());
    assertThat(found).as(trial.line).isIn(wasKilled ? trial.before : trial.after, trial.after);
    boolean tookEffect = found.equals(trial.after);
    if (!tookEffect) {
      assertThat(db.after(trial.line).contents()).as(trial.line + ", again").isEqualTo(trial.after);
    }
    // There is a way back from each of them too.
    List<String> states = db.rows("data history --columns id,before");
    String kept =
        states.stream()
            .filter(state -> state.contains(trial.line.substring(0, 9)))
            .reduce((earlier, later) -> later)
            .orElseThrow();
    db.after("data restore " + kept.split(",", -1)[0], "lexicon verify");
    assertThat(db.contents()).as("the state before " + trial.line).isEqualTo(trial.before);
    assertThat(db.file().getParent()).isDirectoryNotContaining("glob:**rackql-{copy,other,next}*");
    return tookEffect;
  }
}
