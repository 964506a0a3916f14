package dev.rackql.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.disk.Replacement;
import dev.rackql.internal.store.copies.SpareCopy;
import dev.rackql.internal.store.h2.FileChecksum;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What other programs, and slips of the hand, do to the file. */
class AccidentsTest {
  private static final String ANSWERED = "select question from answers order by 1";

  @TempDir Path folder;

  @Test
  void aRunningProcessMakesNoNewDatabase() throws IOException {
    TestDb db = TestDb.studying(folder).withUnfolded("act");
    Path away = folder.resolve("away");
    try (Database running = db.open()) {
      running.read().close();
      Files.move(db.file(), away);
      assertThatThrownBy(running::read).hasMessageContaining("moved or deleted");
      assertThatThrownBy(() -> running.write(tx -> {})).hasMessageContaining("moved or deleted");
      running.applyJournal(Caller.SILENT);
      assertThat(db.file()).doesNotExist();
      Files.move(away, db.file());
      running.applyJournal(Caller.SILENT);
    }
    assertThat(db.beside(".journal")).doesNotExist();
    assertThat(db.sql(ANSWERED)).containsExactly("act");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aJournalWaitsForItsOwnDatabase(boolean isOfEarlierRelease) throws IOException {
    TestDb db = TestDb.studying(folder);
    if (isOfEarlierRelease) {
      Files.copy(Path.of("src/test/resources/study/first.journal"), db.beside(".journal"));
    } else {
      db.withUnfolded("act");
    }
    Path away = Files.move(db.file(), folder.resolve("away"));
    try (Database fresh = db.open().startingFrom(away)) {
      fresh.read().close();
    }
    db.after("study answer at good");
    assertThat(db.run("sql", ANSWERED).err()).contains("answers of another database");
    assertThat(db.sql(ANSWERED)).containsExactly("at");
    assertThat(db.rows("study stats --columns new")).containsExactly("6");
    Files.move(away, db.file(), StandardCopyOption.REPLACE_EXISTING);
    assertThat(db.sql(ANSWERED)).containsExactly("act");
    assertThat(db.beside(".journal")).doesNotExist();
  }

  @Test
  void aFileAndItsBackupThatAreUpgradedApartShareOneJournal() throws IOException {
    Path release = Path.of("src/test/resources/releases/0.2.0");
    TestDb db =
        TestDb.unpack(release, folder.resolve("test.mv.db"))
            .after("lexicon use english")
            .withUnfolded("abt");
    Files.move(db.beside("-before-upgrade.mv.db"), db.file(), StandardCopyOption.REPLACE_EXISTING);
    assertThat(db.sql("select count(*) from answers where question = 'abt'")).containsExactly("2");
  }

  @Test
  void aVersionThatArrivesDuringAWriteIsNotOverwritten() {
    TestDb db = TestDb.studying(folder);
    TestDb synced = db.copyTo(folder.resolve("synced.mv.db")).after("study answer at good");
    db.withUnfolded("act");
    try (Database writer = db.open()) {
      assertThatThrownBy(
              () ->
                  writer.write(
                      tx -> {
                        tx.markUndoable();
                        assertThatCode(() -> Replacement.put(synced.file(), db.file()))
                            .doesNotThrowAnyException();
                      }))
          .hasMessageContaining("replaced it during the write")
          .hasMessageContaining("Nothing was changed");
    }
    assertThat(db.rows("data history")).isEmpty();
    assertThat(db.sql(ANSWERED)).containsExactly("act", "at");
  }

  @Test
  void aConflictedCopyIsPointedOutUntilItIsMerged() throws IOException {
    TestDb db = TestDb.studying(folder);
    TestDb other = db.copyTo(folder.resolve("other.mv.db")).after("study answer at good");
    for (String innocent :
        List.of(
            "test-before-upgrade.mv.db",
            "test2.mv.db",
            "test.mv.db.bak",
            "test-conflicts.mv.db",
            "test.db")) {
      other.copyTo(folder.resolve(innocent));
    }
    assertThat(db.run("find", "cat").err()).isEmpty();
    List<String> names =
        List.of(
            "test.mv (Ann's conflicted copy 2026-03-01).db",
            "test (conflicted copy 2026-03-01 101500).mv.db",
            "test.mv.sync-conflict-20260301-101500-ABCDEFG.db",
            "test.sync-conflict-20260301-101500-ABCDEFG.mv.db",
            "test.mv-LAPTOP.db",
            "test.mv 2.db",
            "test (1).mv.db");
    for (String name : names) {
      Path copy = other.copyTo(folder.resolve(name)).file();
      assertThat(db.run("find", "cat").succeeded().err())
          .contains(name, "conflicted copy", "rackql data merge ")
          .hasLineCount(1);
      assertThat(db.run("data", "merge", copy.toString()).succeeded().err())
          .contains("can now delete")
          .doesNotContain("Warning");
    }
    Path copy =
        other
            .withLexicon("english", "english", "emu")
            .copyTo(folder.resolve("test.mv 3.db"))
            .file();
    assertThat(db.run("data", "merge", copy.toString()).succeeded().err())
        .contains("Keep that conflicted copy");
    assertThat(db.sql(ANSWERED)).containsExactly("at");
  }

  @Test
  void noFlippedBitGivesAWrongAnswer() throws IOException {
    TestDb db = TestDb.studying(folder);
    String query = "table cards";
    Outcome right = db.run("sql", query).succeeded();
    var random = new Random(1);
    for (int i = 0; i < 40; i++) {
      long at =
          i < 10
              ? random.nextLong(2 * FileChecksum.BLOCK)
              : random.nextLong(2 * FileChecksum.BLOCK, Files.size(db.file()));
      db.flip(at);
      Outcome outcome = db.run("sql", query);
      // H2 has two copies of its header, with checksums of their own.
      if (i >= 10 || !outcome.equals(right)) {
        outcome.failedWith(3, "is damaged", "data restore");
      }
      db.flip(at);
      assertThat(db.run("sql", query)).isEqualTo(right);
    }
  }

  private TestDb inCheckout() throws IOException {
    Files.createDirectories(folder.resolve("clone/migrations"));
    Files.writeString(folder.resolve("clone/pom.xml"), "");
    Path file = Files.createDirectories(folder.resolve("clone/db")).resolve("rackql.mv.db");
    return new TestDb(Files.move(TestDb.studying(folder).file(), file));
  }

  private static SpareCopy spareOf(TestDb db) {
    Shared.require(
        System.getenv("XDG_DATA_HOME") != null,
        "XDG_DATA_HOME is not set, so this would write to your own data folder");
    return DatabaseFiles.of(db.file()).spare().orElseThrow();
  }

  @Test
  void aCheckoutsDatabaseComesBackAfterAClean() throws IOException {
    TestDb db = inCheckout();
    SpareCopy spare = spareOf(db);
    db.after("find cat");
    assertThat(spare.folder()).doesNotExist();
    db.after("study answer act good").withUnfolded("at");
    Disk.discard(db.file().getParent());
    assertThat(db.run("find", "cat").succeeded().err())
        .contains("brought back", spare.folder().toString());
    assertThat(db.sql(ANSWERED)).containsExactly("act", "at");

    Disk.discard(db.file().getParent());
    assertThat(db.run("data", "history").succeeded().err()).contains("brought back");
    assertThat(db.beside(".journal")).doesNotExist();
    assertThat(db.sql(ANSWERED)).containsExactly("act", "at");
    Disk.discard(spare.folder());
  }

  @Test
  void theSpareOutlivesADatabaseThatIsMovedOrSwapped() throws IOException {
    TestDb db = inCheckout();
    SpareCopy spare = spareOf(db);
    db.after("study answer act good").withUnfolded("at");
    Files.delete(db.file());
    db.run("find", "cat").failedWith(3, "is missing", "data restore " + spare.file());
    assertThat(db.after("data restore " + spare.file()).sql(ANSWERED)).containsExactly("act", "at");

    Files.move(
        TestDb.loadSmall(folder.resolve("other")).file(),
        db.file(),
        StandardCopyOption.REPLACE_EXISTING);
    List<String> states = db.after("study add").rows("data history --columns id,before");
    assertThat(states.get(states.size() - 1)).contains("replaced by another program");
    assertThat(
            db.after("data restore " + states.get(states.size() - 1).split(",", -1)[0])
                .sql(ANSWERED))
        .containsExactly("act", "at");

    Disk.discard(folder.resolve("clone"));
    assertThat(spare.orphans()).contains(spare);
    Disk.discard(spare.folder());
  }
}
