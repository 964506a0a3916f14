package dev.rackql.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
  @TempDir Path folder;

  private static void assertReportedAndKept(TestDb db, String cause) throws IOException {
    byte[] before = Files.readAllBytes(db.file());
    db.run("find", "cat").failedWith(3, cause, db.file().toString());
    db.pipe("ant", "lexicon", "import", "x", "-").failedWith(3, cause);
    assertThat(db.file()).hasBinaryContent(before);
  }

  @Test
  void aFileCutOffAnywhereIsReportedAndKept() throws IOException {
    TestDb whole = TestDb.small(folder);
    whole
        .run("sql", "--write", "create table mine as select x from system_range(1, 2000)")
        .succeeded();
    byte[] bytes = Files.readAllBytes(whole.file());
    var cut = new TestDb(folder.resolve("cut.mv.db"));
    for (int length :
        IntStream.concat(
                IntStream.of(100), IntStream.iterate(0, n -> n < bytes.length, n -> n + 4096))
            .toArray()) {
      Files.write(cut.file(), Arrays.copyOf(bytes, length));
      assertReportedAndKept(cut, "damaged");
    }
  }

  @Test
  void missingWordsAreReported() throws IOException, SQLException {
    TestDb db = TestDb.small(folder);
    db.tamper("delete from english.words where word = 'za'");
    assertReportedAndKept(db, "should have 11 words");
  }

  @ParameterizedTest
  @ValueSource(strings = {"public", "english"})
  void aNewerFileIsReportedAndKept(String schema) throws IOException, SQLException {
    TestDb db = TestDb.small(folder);
    db.tamper(
        "update "
            + schema
            + "."
            + Health.HISTORY
            + " set \"version\" = '99' where \"version\" = '1'");
    assertReportedAndKept(db, "newer release");
  }

  @Test
  void theKnownVersionsAreThoseOfTheMigrations() {
    assertThat(new File("migrations/catalog").list((parent, name) -> name.startsWith("V")))
        .hasSize(Health.CATALOG_VERSION);
    assertThat(new File("migrations/lexicon").list((parent, name) -> name.startsWith("V")))
        .hasSize(Health.LEXICON_VERSION);
  }

  @Test
  void migratingKeepsTheWordsAndTheUsersTables() {
    TestDb db = TestDb.small(folder);
    db.run("sql", "--write", "create table mine as select word from words").succeeded();
    try (Database database = db.open()) {
      database.write(Draft::upgrade);
    }
    assertThat(db.sql("select count(*) from mine join words using (word)")).containsExactly("11");
  }
}
