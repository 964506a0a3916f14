package dev.rackql.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.disk.Disk;
import dev.rackql.testing.RecoveryKills;
import dev.rackql.testing.TestDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What safety costs, and how long the ways back take, each process in a heap of 512 MB. */
final class DataBench {
  private static final int HEAP = 512;

  private DataBench() {}

  static void kills() throws Exception {
    RecoveryKills.Tally tally =
        RecoveryKills.run(Files.createTempDirectory(Bench.FOLDER, "kills"), 200, 2026);
    tally
        .kills()
        .forEach((command, count) -> Bench.report("kills during data " + command, "%d", count));
    Bench.report("of which after it had taken effect", "%d, and none lost anything", tally.late());
  }

  static void run() throws Exception {
    Path folder = Files.createTempDirectory(Bench.FOLDER, "data");
    try {
      TestDb plain = TestDb.english().copyTo(folder.resolve("plain.mv.db"));
      keeping(
          plain.copyTo(folder.resolve("keeping.mv.db")),
          plain.copyTo(folder.resolve("adding.mv.db")));
      testing(plain);
      merging(plain, folder);
    } finally {
      Disk.discard(folder);
    }
  }

  private static Bench.Part command(TestDb db, String... args) {
    return () -> Bench.process(db, HEAP, args);
  }

  private static void keeping(TestDb keeping, TestDb adding) throws Exception {
    for (TestDb db : List.of(keeping, adding)) {
      command(db, "sql", "--write", "create table mine as select 1 n").run();
    }
    double[] times =
        Bench.inTurns(
            41,
            command(adding, "sql", "--write", "insert into mine values 1"),
            command(keeping, "sql", "--write", "update mine set n = n + 1"));
    Bench.report("a small write (the baseline)", "%.3f s", times[0]);
    Bench.report("one that keeps a state", "%.3f s: %.3f times", times[1], times[1] / times[0]);
  }

  /** Giving a file its own permissions again makes it new to the system, and so to rackql. */
  private static void testing(TestDb db) throws Exception {
    TestDb changing = db.copyTo(db.file().resolveSibling("changing.mv.db"));
    double[] times =
        Bench.inTurns(
            101,
            command(db, "find", "eobmagl"),
            () -> {
              changing.file().toFile().setReadOnly();
              command(changing, "find", "eobmagl").run();
            });
    Bench.report("find, on a state that has been tested", "%.3f s", times[0]);
    Bench.report("find, on a new one", "%.3f s: %.3f times", times[1], times[1] / times[0]);
  }

  /** The two computers take turns at 100,000 cards, so that every card's answers interleave. */
  private static void merging(TestDb plain, Path folder) throws Exception {
    TestDb desktop = plain.copyTo(folder.resolve("desktop.mv.db"));
    StudyBench.addCards(desktop);
    TestDb laptop = desktop.copyTo(folder.resolve("laptop.mv.db"));
    StudyBench.answer(desktop, number -> number % 2 == 0);
    StudyBench.answer(laptop, number -> number % 2 == 1);
    Bench.report(
        "merging 500,000 answers into 500,000", "%.0f s", Bench.seconds(merge(laptop, desktop)));
    assertThat(desktop.sql("select count(*) from answers")).containsExactly("1000000");
    Bench.report(
        "merging all that into a database with no cards",
        "%.0f s",
        Bench.seconds(merge(desktop, plain)));
    plain.after("study answer aeinrst good");
    Bench.report(
        "merging a million into a million, one of them new",
        "%.0f s",
        Bench.seconds(merge(plain, desktop)));
    Bench.report(
        "the same again, with nothing to add", "%.0f s", Bench.seconds(merge(plain, desktop)));
    String backup = folder.resolve("backup.mv.db").toString();
    Bench.report(
        "data backup", "%.1f s", Bench.seconds(command(desktop, "data", "backup", backup)));
    Bench.report(
        "data restore", "%.1f s", Bench.seconds(command(desktop, "data", "restore", backup)));
    Bench.report("data undo, at once", "%.1f s", Bench.seconds(command(desktop, "data", "undo")));
    desktop.after("study remove aeinrst --anagram --forget", "study answer aeilnrt good");
    Bench.report(
        "data undo, with an answer since",
        "%.0f s",
        Bench.seconds(command(desktop, "data", "undo")));
    Bench.report("the file", "%d MB", Files.size(desktop.file()) / 1_000_000);
  }

  private static Bench.Part merge(TestDb from, TestDb into) {
    return command(into, "data", "merge", from.file().toString());
  }
}
