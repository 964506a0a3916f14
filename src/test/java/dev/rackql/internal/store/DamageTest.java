package dev.rackql.internal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.store.h2.FileChecksum;
import dev.rackql.testing.Outcome;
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

  private TestDb someHundredWords() throws IOException {
    String[] words =
        Files.readAllLines(Path.of("wordlists/english.txt")).subList(0, 600).toArray(String[]::new);
    TestDb db = TestDb.small(folder).withLexicon("english", "english", words);
    db.run("sql", "--write", "create table mine as select word, score from words").succeeded();
    return db;
  }

  @Test
  void zerosAnywhereAreDamageAndNoWriteCarriesOn() throws IOException {
    TestDb whole = someHundredWords();
    assertThat(whole.run("lexicon", "verify").succeeded().out()).contains("No damage", "600 words");
    byte[] bytes = Files.readAllBytes(whole.file());
    String scan = "select * from words w join mine m on m.word = w.word order by 1";
    String right = whole.run("sql", scan).succeeded().out();
    var hurt = new TestDb(folder.resolve("hurt.mv.db"));
    int scansRefused = 0;
    for (int at = 2 * FileChecksum.BLOCK; at < bytes.length; at += FileChecksum.BLOCK) {
      byte[] zeroed = bytes.clone();
      Arrays.fill(zeroed, at, at + FileChecksum.BLOCK, (byte) 0);
      Files.write(hurt.file(), zeroed);
      if (!Arrays.equals(zeroed, bytes)) {
        hurt.run("lexicon", "verify").failedWith(3, "hurt.mv.db is damaged", "data restore");
        hurt.run("lexicon", "use", "english").failedWith(3, "is damaged");
        assertThat(hurt.file()).hasBinaryContent(zeroed);
      }
      Outcome scanned = hurt.run("sql", scan);
      if (scanned.exit() == 0) {
        assertThat(scanned.out()).as("zeros at " + at).isEqualTo(right);
      } else {
        assertThat(scanned.exit()).as(scanned.err()).isEqualTo(3);
        assertThat(scanned.err()).contains("hurt.mv.db is damaged", "data restore");
        scansRefused++;
      }
    }
    assertThat(scansRefused).isPositive();
  }

  @Test
  void aFileWithNoChecksumIsReadThroughBeforeItIsChanged() throws IOException, SQLException {
    TestDb db = someHundredWords();
    db.tamper("create table public.by_another_program (n int)");
    assertThat(FileChecksum.of(db.file())).isEqualTo(FileChecksum.ABSENT);
    db.run("lexicon", "use", "english").succeeded();
    assertThat(FileChecksum.of(db.file())).isEqualTo(FileChecksum.INTACT);

    db.tamper("update english.words set word = 'aaq' where word = 'aah'");
    db.run("lexicon", "verify").failedWith(3, "the lexicon english is not as it was saved");
    db.run("lexicon", "use", "english").failedWith(3, "is damaged");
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
            + OpeningChecks.HISTORY
            + " set \"version\" = '99' where \"version\" = '1'");
    assertReportedAndKept(db, "newer release");
  }

  @Test
  void theKnownVersionsAreThoseOfTheMigrations() {
    assertThat(new File("migrations/catalog").list((parent, name) -> name.startsWith("V")))
        .hasSize(Migrations.CATALOG);
    assertThat(new File("migrations/lexicon").list((parent, name) -> name.startsWith("V")))
        .hasSize(Migrations.LEXICON);
  }

  @Test
  void aLostBlockInsideAValueIsNotReadAsZeros() throws IOException {
    TestDb db = TestDb.small(folder);
    String nulls =
        IntStream.range(0, 40).mapToObj(i -> "nullif(x, x) c" + i).collect(joining(", "));
    db.run(
            "sql",
            "--write",
            "create table sparse as select x, " + nulls + " from system_range(1, 3000)")
        .succeeded();
    db.run("sql", "--write", "create table prose as select 'start' || repeat('x', 9000) as text")
        .succeeded();
    assertThat(db.sql("select sum(x) from sparse")).as("true NULLs").containsExactly("4501500");

    byte[] bytes = Files.readAllBytes(db.file());
    int text = new String(bytes, ISO_8859_1).lastIndexOf("startx");
    int block = (text / FileChecksum.BLOCK + 1) * FileChecksum.BLOCK;
    Arrays.fill(bytes, block, block + FileChecksum.BLOCK, (byte) 0);
    new TestDb(Files.write(folder.resolve("hurt.mv.db"), bytes))
        .run("sql", "select length(replace(text, 'x')) from prose")
        .failedWith(3, "is damaged");
  }
}
