package dev.rackql.internal.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Rackql;
import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.store.Journal;
import dev.rackql.internal.words.SchemaListing;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a kill, a torn line or damage leaves in the journal, and what becomes of it. */
class JournalTest {
  private static final String COUNTS =
      "select count(*), (select sum(right_answers + wrong_answers) from cards) total from answers";

  @TempDir Path folder;
  TestDb db;
  Path journal;

  @BeforeEach
  void addEveryCard() {
    db = TestDb.studying(folder);
    journal = folder.resolve("test.journal");
  }

  /** As a quiz that is killed leaves them. */
  private void leave(String... questions) {
    db.withUnfolded(questions);
  }

  @Test
  void aLineTornAtAnyByteIsDroppedAndHarmsNoOther() throws IOException {
    leave("act", "at");
    byte[] whole = Files.readAllBytes(journal);
    int first = Files.readAllLines(journal).get(0).length() + 1;
    try (Database database = db.open()) {
      for (int cut = 0; cut < whole.length; cut++) {
        Files.write(journal, Arrays.copyOf(whole, cut));
        database.journal().append(List.of("later"));
        Journal.Tail tail = database.journal().after(Journal.Mark.START);
        assertThat(tail.lines()).hasSize(cut < first ? 1 : 2).endsWith("later");
        assertThat(tail.damaged()).isEmpty();
      }
    }
    Files.write(journal, Arrays.copyOf(whole, whole.length - 5));
    assertThat(db.run("sql", COUNTS, "--format", "csv").err()).isEmpty();
    assertThat(db.sql(COUNTS)).containsExactly("1,1");
    assertThat(journal).doesNotExist();
  }

  @Test
  void aDamagedLineIsReportedAndKeptAndTheRestGoIn() throws IOException {
    leave("act", "at", "iq");
    Files.writeString(journal, Files.readString(journal).replace("\tat\t", "\taa\t"));
    assertThat(db.run("lexicon", "verify").succeeded().err()).contains("damaged in 1 of its lines");
    assertThat(db.sql("select question from answers")).containsExactly("act", "iq");
    assertThat(folder.resolve("test.journal-damaged")).content().contains("\taa\t");
  }

  @Test
  void aFoldThatIsRepeatedCountsNothingTwiceEvenAfterAMove() throws IOException {
    db.withLexicon("club", "english", "cat", "at");
    leave("act", "act", "at");
    byte[] unapplied = Files.readAllBytes(journal);
    db.run("study", "move", "--to", "club").succeeded();
    Files.write(journal, unapplied);
    assertThat(db.sql(COUNTS)).containsExactly("3,3");
    assertThat(db.sql("select distinct lexicon from answers")).containsExactly("club");
  }

  @Test
  void anAnswerGivenDuringAWriteWaitsForNothingAndOutlastsIt() {
    leave("act");
    try (Database writer = db.open()) {
      writer.write(tx -> CompletableFuture.runAsync(() -> leave("at")).join());
    }
    assertThat(journal).content().contains("\tat\t").doesNotContain("\tact\t");
    assertThat(db.sql(COUNTS)).containsExactly("2,2");
  }

  @Test
  void aWriteThatIsRefusedLeavesTheJournal() {
    leave("act");
    db.run("sql", "--write", "create table t(x nonsense)").refused("NONSENSE");
    assertThat(journal).exists();
    assertThat(db.rows("study stats --columns new")).containsExactly("6");
  }

  @Test
  void everyWayToAskInSqlSeesIt() throws SQLException {
    leave("act");
    assertThat(db.rows("find", "--where", "alphagram in (select question from answers)"))
        .containsExactly("act,5", "cat,5");
    leave("at");
    try (Rackql library = Rackql.open(db.file());
        Connection connection = library.dataSource().getConnection();
        ResultSet row = connection.createStatement().executeQuery(COUNTS)) {
      assertThat(row.next() ? row.getInt(1) : 0).isEqualTo(2);
    }
  }

  /** The page asks for the tables after each write, so it would fold after each answer. */
  @Test
  void whatCannotSeeAnswersFoldsNothing() {
    leave("act");
    db.run("find", "cat").succeeded();
    try (Database database = db.open()) {
      assertThat(SchemaListing.columns(new Scope(database, null, Caller.SILENT), null).toMaps())
          .isNotEmpty();
    }
    assertThat(journal).exists();
  }

  @Test
  void aDamagedDatabaseLeavesTheJournalForItsBackup() throws IOException {
    byte[] backup = Files.readAllBytes(db.file());
    leave("act");
    db.file().toFile().setWritable(true);
    Files.write(db.file(), Arrays.copyOf(backup, 100));
    db.run("study").failedWith(3, "is damaged", "safe in the journal");
    Files.write(db.file(), backup);
    assertThat(db.sql(COUNTS)).containsExactly("1,1");
  }

  @Test
  void theLinesOfThisReleaseAreRead() throws IOException {
    Files.copy(Path.of("src/test/resources/study/first.journal"), journal);
    assertThat(db.sql("select question, answered_at, grade, typed, seconds from answers"))
        .containsExactly("act,2026-03-01T19:30:00+01:00,hard,cat act,4.5");
  }
}
