package dev.rackql.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Backups, kept states, and the way back from damage. */
class RestoreTest {
  private static final String ANSWERED = "select question from answers order by 1";

  @TempDir Path folder;
  TestDb db;
  Path backup;

  @BeforeEach
  void addEveryCard() {
    db = TestDb.studying(folder);
    backup = folder.resolve("backup.mv.db");
  }

  @Test
  void aBackupHasTheJournalsAnswersAndLeavesTheDatabaseAlone() throws IOException {
    byte[] before = Files.readAllBytes(db.withUnfolded("act").file());
    assertThat(db.run("data", "backup", backup.toString()).succeeded().err())
        .contains("7 cards, 1 answer and 0 games");
    assertThat(db.file()).hasBinaryContent(before);
    assertThat(folder).isDirectoryNotContaining("glob:**{backup.lock,backup.journal,.part}");
    assertThat(new TestDb(backup).sql(ANSWERED)).containsExactly("act");
    assertThat(db.sql(ANSWERED)).containsExactly("act");
  }

  @Test
  void aBackupIsAFileOfItsOwnAndOverwritesNothingUnasked() throws IOException {
    db.after("data backup " + backup);
    assertThat(Files.isSameFile(backup, db.file())).isFalse();
    db.run("data", "backup", backup.toString()).refused("exists already", "--force");
    db.run("data", "backup", db.file().toString(), "--force").refused("database itself");
    db.run("data", "backup", folder.toString(), "--force").refused("folder");
    db.run("data", "backup", folder.resolve("no/such").toString()).refused("no such folder");
    TestDb laptop = db.copyTo(folder.resolve("laptop.mv.db")).after("study answer act good");
    db.run("data", "backup", laptop.file().toString(), "--force").refused("no backup");
    byte[] good = Files.readAllBytes(backup);
    new TestDb(folder.resolve("misspelt"))
        .run("data", "backup", backup.toString(), "--force")
        .failedWith(3, "no database at");
    db.flip(20_000);
    db.run("data", "backup", backup.toString(), "--force").failedWith(3, "is damaged");
    assertThat(backup).hasBinaryContent(good);
  }

  @Test
  void aDamagedFileIsKeptAndItsJournalGoesIntoTheRestoredOne() throws IOException {
    db.after("study answer act good", "games delete --all", "study remove --length 4")
        .withUnfolded("at");
    db.flip(20_000);
    byte[] damaged = Files.readAllBytes(db.file());
    db.run("find", "cat").failedWith(3, "is damaged", "data restore");
    assertThat(db.rows("data history --columns id,before"))
        .containsExactly("1,study answer act good", "2,study remove --length 4");
    assertThat(db.run("data", "restore", "2").succeeded().err()).doesNotContain("undo");
    assertThat(db.sql(ANSWERED)).containsExactly("act", "at");
    assertThat(db.beside(".states").resolve("3.mv.db")).hasBinaryContent(damaged);
    db.run("data", "restore", "3").failedWith(3, "3.mv.db is damaged", "Nothing was changed");
  }

  @Test
  void aFileThatIsEmptyOrGoneIsRestoredUnderAnyName() throws IOException {
    Path odd = folder.resolve("my-backup.bak");
    db.after("study answer act good", "data backup " + odd);
    Files.delete(db.file());
    assertThat(db.after("data restore " + odd).sql(ANSWERED)).containsExactly("act");
    Files.delete(db.file());
    Files.createFile(db.file());
    assertThat(db.after("data restore " + odd).sql(ANSWERED)).containsExactly("act");
  }

  @Test
  void anAnswerWhoseCardTheRestoredFileLacksIsKeptForWhenItComesBack() {
    db.after("data backup " + backup, "study add cat --anagram --kind hooks");
    try (Database database = db.open()) {
      AnswerRequest.of("cat", Kind.HOOKS, "good", null)
          .run(new Scope(database, null, Caller.SILENT));
    }
    assertThat(db.after("data restore " + backup).sql(ANSWERED)).containsExactly("cat");
    db.after("study add cat --anagram --kind hooks");
    assertThat(db.sql("select right_answers from cards where question = 'cat'"))
        .containsExactly("1");
  }

  @Test
  void anotherDatabaseGetsNoneOfThePresentOnesAnswers() {
    TestDb stranger = TestDb.loadSmall(folder.resolve("stranger"));
    db.withUnfolded("act").after("data restore " + stranger.file());
    assertThat(db.run("sql", ANSWERED, "--format", "csv"))
        .isEqualTo(new Outcome(0, "question\n", ""));
    assertThat(db.after("data undo").sql(ANSWERED)).containsExactly("act");
  }

  @Test
  void aBackupOfAnEarlierReleaseIsRestoredAndStaysAsItIs() throws IOException {
    TestDb old = TestDb.unpack(Path.of("src/test/resources/releases/0.2.0"), backup);
    byte[] before = Files.readAllBytes(backup);
    db.after("data restore " + folder.resolve("backup"));
    assertThat(backup).hasBinaryContent(before);
    assertThat(db.contents()).isEqualTo(old.contents());
  }

  @Test
  void whatIsNoDatabaseIsRefusedAndChangesNothing() throws IOException {
    byte[] before = Files.readAllBytes(db.file());
    Path text = Files.writeString(folder.resolve("words.txt"), "cat\n");
    Files.write(backup, Arrays.copyOf(before, before.length - 4096));
    for (String command : List.of("restore", "merge")) {
      db.run("data", command, text.toString()).refused("no rackql database");
      db.run("data", command, folder.toString()).refused("is a folder");
      db.run("data", command, folder.resolve("nothing").toString()).refused("no file");
      db.run("data", command, db.file().toString()).refused("database itself");
      db.run("data", command, backup.toString()).failedWith(3, "backup.mv.db is damaged");
    }
    db.run("data", "restore", "12").refused("no kept state 12");
    assertThat(db.file()).hasBinaryContent(before);
    assertThat(folder).isDirectoryNotContaining("glob:**.{states,rackql-*}");
  }

  @Test
  void theFirstWriteOfADayIsKeptAndAboutSixStatesStay() throws IOException {
    db.after("study answer act good", "study answer at good");
    assertThat(db.rows("data history --columns id,before,answers"))
        .containsExactly("1,study answer act good,0");
    Path note = db.beside(".states").resolve("1.properties");
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    Files.writeString(note, Files.readString(note).replace("=" + today, "=" + today.minusDays(1)));
    db.after("study answer iq good");
    assertThat(db.rows("data history --columns id,answers")).containsExactly("1,0", "2,2");
    for (int deck = 0; deck < 7; deck++) {
      db.after("study move --to-deck deck" + deck);
    }
    assertThat(db.rows("data history --columns id"))
        .hasSize(6)
        .startsWith("1")
        .endsWith("7", "8", "9");
    assertThat(db.beside(".states").toFile().list())
        .filteredOn(name -> name.endsWith(".mv.db"))
        .hasSize(6);
  }
}
