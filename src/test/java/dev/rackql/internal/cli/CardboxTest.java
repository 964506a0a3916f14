package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moving in from Zyzzyva, and out again. */
class CardboxTest {
  private static final String TABLE =
      "create table questions (question varchar(16), correct integer, incorrect integer, streak"
          + " integer, last_correct integer, difficulty integer, cardbox integer, next_scheduled"
          + " integer);";

  /** 1767268800 is noon on 1 January 2026, in UTC. */
  private static final List<String> GOOD =
      List.of(
          "'ACT',6,1,4,1767268800,0,4,1768996800",
          "'ACST',3,2,-1,1760000000,50,0,1767355200",
          "'IQ',0,9,-9,0,0,0,1767355201",
          "'AZ',0,0,0,0,0,0,1767268800",
          "'AA',30,0,30,1767268800,0,14,4000000000");

  @TempDir Path folder;

  private Path cardbox(String name, String script) throws SQLException {
    Path file = folder.resolve(name);
    try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        Statement sql = sqlite.createStatement()) {
      sql.executeUpdate(script);
    }
    return file;
  }

  private Path cardbox(String name, List<String> rows) throws SQLException {
    return cardbox(name, TABLE + "insert into questions values (" + String.join("),(", rows) + ")");
  }

  private static List<String> rows(Path file, String query) throws SQLException {
    try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite:" + file.toUri())) {
      return DSL.using(sqlite).fetch(query).formatCSV(false, ',', "").lines().toList();
    }
  }

  private List<String> exported(TestDb db, String query) throws SQLException {
    Path file = folder.resolve("out.db");
    db.run("study", "export", file.toString(), "--force").succeeded();
    return rows(file, query);
  }

  @Test
  void anImportKeepsDatesAndCountsAndItsExportIsTheSame() throws SQLException, IOException {
    TestDb db = TestDb.small(folder);
    Path file = cardbox(Launch.IS_WINDOWS ? "my box #1.db" : "my box? #1.db", GOOD);
    byte[] before = Files.readAllBytes(file);
    assertThat(db.run("study", "import", file.toString()).succeeded().err())
        .isEqualTo("Imported 5 cards into zyzzyva.\n");
    assertThat(file).hasBinaryContent(before);
    assertThat(
            db.sql(
                "select question, cast(extract(epoch from due) as bigint), stability, difficulty,"
                    + " right_answers, wrong_answers from cards where question <> 'aa'"))
        .containsExactly(
            "act,1768996800,20,3,6,1",
            "acst,1767355200,1,5.5,3,2",
            "iq,1767355201,0.2,10,0,9",
            "az,,,,0,0");
    db.run("study", "reschedule", "--retention", "0.8").succeeded();
    String all = "select * from questions";
    assertThat(exported(db, all)).isEqualTo(rows(file, all));
    assertThat(exported(db, "select sql from sqlite_master"))
        .map(text -> text.toLowerCase(Locale.ROOT).replace("\"", "") + ";")
        .containsExactly(TABLE, "create unique index question_index on questions (question);");
  }

  @Test
  void theBoxBoundsTheStability() throws SQLException {
    TestDb db = TestDb.small(folder);
    long today = 1767268800;
    long day = 86_400;
    List<String> rows =
        List.of(
            "'ACT',1,0,1,%s,0,1,%s".formatted(today - 400 * day, today),
            "'AT',9,0,9,%s,0,9,%s".formatted(today - day, today),
            "'AA',0,0,0,0,0,6," + today,
            "'AZ',3,0,3,%s,0,3,%s".formatted(today + day, today));
    db.run("study", "import", cardbox("in.db", rows).toString()).succeeded();
    String stabilities = "select round(stability) from cards";
    assertThat(db.sql(stabilities)).containsExactly("8", "135", "60", "6");
    db.pipe("act good\nat good\naa good", "study", "answer", "-", "--at", "2026-01-01T12:00Z")
        .succeeded();
    assertThat(db.sql(stabilities))
        .map(Integer::valueOf)
        .satisfiesExactly(
            days -> assertThat(days).isLessThan(120),
            days -> assertThat(days).isGreaterThan(135),
            days -> assertThat(days).isGreaterThan(60),
            days -> assertThat(days).isEqualTo(6));
  }

  @Test
  void newCardsAreStillNewAfterAnExportAndAnImport() {
    TestDb db = TestDb.studying(folder);
    String file = folder.resolve("out.db").toString();
    db.run("study", "export", file).succeeded();
    db.run("study", "answer", "act", "easy").succeeded();
    db.run("study", "remove", "--all").succeeded();
    db.run("study", "import", file).succeeded();
    assertThat(db.rows("study stats --columns cards,new,due,known")).containsExactly("7,6,0,1");
  }

  @Test
  void rowsThatMakeNoCardGoOutAsTheyCameIn() throws SQLException {
    TestDb db = TestDb.small(folder);
    List<String> rows = new ArrayList<>(GOOD);
    rows.addAll(
        List.of("'ABT',1,2,-1,1767268800,0,null,null", "'DGO',1,0,1,1767268800,0,1,1767355200"));
    Path file = cardbox("in.db", rows);
    String all = "select *, typeof(correct), typeof(cardbox) from questions order by 1";
    for (int again = 0; again < 2; again++) {
      db.run("study", "import", file.toString()).succeeded();
      assertThat(exported(db, all)).hasSize(7).isEqualTo(rows(file, all));
    }
    db.run("lexicon", "derive", "copy").succeeded();
    db.run("study", "move", "--to", "copy", "--to-deck", "old").succeeded();
    db.run("lexicon", "use", "copy").succeeded();
    assertThat(exported(db, all)).isEqualTo(rows(file, all));
    db.run("study", "add", "bat", "--anagram", "--deck", "old").succeeded();
    assertThat(
            exported(
                db, "select correct, incorrect, cardbox from questions where question = 'ABT'"))
        .containsExactly("1,2,0");
    db.run("study", "remove", "--deck", "old", "--forget").succeeded();
    assertThat(exported(db, all)).isEmpty();
  }

  @Test
  void aCardboxInWalModeIsReadWholeAndNothingIsLeftBesideIt() throws SQLException, IOException {
    TestDb db = TestDb.small(folder);
    Path store = Files.createDirectory(folder.resolve("shelf"));
    Path file =
        cardbox(
            "shelf/closed.db",
            "pragma journal_mode = wal;"
                + TABLE
                + "insert into questions values ("
                + GOOD.get(0)
                + ")");
    store.toFile().setWritable(false);
    assertThat(db.run("study", "import", file.toString()).succeeded().err()).contains("1 card");
    assertThat(store.toFile().list()).containsExactly("closed.db");
    store.toFile().setWritable(true);
    try (Connection open = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        Statement sql = open.createStatement()) {
      sql.executeUpdate("insert into questions values (" + GOOD.get(1) + ")");
      assertThat(db.run("study", "import", file.toString()).succeeded().err())
          .contains("Imported 1 card");
    }
  }

  @Test
  void answersGoOnFromWhatWasImported() throws SQLException {
    TestDb db = TestDb.small(folder);
    db.run("study", "import", cardbox("in.db", GOOD).toString()).succeeded();
    db.run("study", "add", "at", "--anagram").succeeded();
    db.pipe("act good 2026-01-21T12:00Z\naa again 2026-01-21T12:00Z", "study", "answer", "-")
        .succeeded();
    assertThat(db.sql("select days_since from answers")).containsExactly("20", "20");
    assertThat(
            exported(
                db,
                "select question, correct, incorrect, streak, last_correct, cardbox from questions"
                    + " where question in ('ACT', 'AA', 'AT') and next_scheduled > 1768996800"
                    + " order by 1"))
        .containsExactly("AA,30,1,-1,1767268800,0", "ACT,7,1,5,1768996800,6", "AT,0,0,0,0,0");
  }

  @Test
  void whatIsSkippedIsReportedAndNoProgressIsOverwritten() throws SQLException {
    TestDb db = TestDb.studying(folder);
    db.run("study", "answer", "act", "easy").succeeded();
    List<String> rows = new ArrayList<>(GOOD);
    rows.addAll(
        List.of(
            "'ABT',1,0,1,1767268800,0,null,null",
            "'qi',1,0,1,1767268800,0,1,1767355200",
            "'DGO',1,0,1,1767268800,0,1,1767355200",
            "null,1,0,1,1767268800,0,1,1767355200",
            "'AT','many',0,1,1767268800,0,1,1767355200",
            "'AT',1,0,1,1767268800,0,1,1767355200000"));
    Path file = cardbox("in.db", rows);
    Path rejects = folder.resolve("rejects.csv");
    assertThat(db.run("study", "import", "" + file, "--rejects", "" + rejects).succeeded().err())
        .contains(
            "Imported 0 cards",
            "progress to 3 cards",
            "1 row in no box: ABT.",
            "2 rows that english has no answer to: DGO",
            "2 rows that you are studying already: ACT, AZ.",
            "1 row with the tiles of an earlier one: qi.",
            "1 row with text for a number",
            "1 row with an impossible count or time");
    assertThat(rejects).content().hasLineCount(9);
    List<String> cards = db.sql("table cards");
    assertThat(db.sql("select stability from cards where question = 'act'"))
        .containsExactly("8.2956");
    db.run("study", "import", file.toString()).succeeded();
    assertThat(db.sql("table cards")).isEqualTo(cards);
  }

  @Test
  void aLaterCardboxRefreshesTheCardsThatWereStudiedOnlyThere() throws SQLException {
    TestDb db = TestDb.small(folder);
    Path first = cardbox("first.db", GOOD);
    db.run("study", "import", first.toString()).succeeded();
    db.run("study", "answer", "aa", "good").succeeded();
    String row = ",40,1,5,1768996800,0,5,1771588800";
    db.run("study", "import", "" + cardbox("later.db", List.of("'ACT'" + row, "'AA'" + row)))
        .succeeded();
    db.run("study", "import", first.toString()).succeeded();
    assertThat(db.sql("select question, right_answers from cards where right_answers > 9"))
        .containsExactly("act,40", "aa,31");
    assertThat(
            db.rows("study stats --forecast --at 2026-02-19T20:00-14:00 --limit 1 --deck zyzzyva"))
        .as("noon in UTC is still the day before there")
        .containsExactly("2026-02-19,3");
  }

  @Test
  void aCardboxThatComesBackTakesThePlaceOfTheAnswersBeforeIt() throws SQLException {
    TestDb db = TestDb.studying(folder);
    db.run("study", "answer", "act", "again").succeeded();
    db.run("study", "remove", "--all").succeeded();
    db.run("study", "import", cardbox("in.db", GOOD).toString()).succeeded();
    db.run("study", "answer", "act", "good", "--at", "2026-01-02").succeeded();
    assertThat(db.sql("select right_answers, wrong_answers from cards where question = 'act'"))
        .containsExactly("7,1");
  }

  @Test
  void aFileOfHooksMakesCardsOfHooks() throws SQLException {
    TestDb db = TestDb.studying(folder);
    Path file = cardbox("Hooks.db", List.of("'CAT',6,1,4,1767268800,0,4,1768996800"));
    db.run("study", "import", file.toString()).succeeded();
    assertThat(db.sql("select question from cards where kind = 'hooks'")).containsExactly("cat");
    db.run("study", "export", file.toString()).refused("--force");
    assertThat(db.run("study", "export", file.toString(), "--force").succeeded().err())
        .contains("7 of other kinds are left out", "Wrote 1 card");
  }

  @Test
  void whatIsNoCardboxIsRefused() throws SQLException, IOException {
    TestDb db = TestDb.small(folder);
    Path cut = cardbox("cut.db", GOOD);
    Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 4200));
    Map.of(
            folder.resolve("none.db"),
            "no such file",
            Files.writeString(folder.resolve("list.db"), "ACT\n"),
            "no SQLite file",
            cardbox("other.db", "create table words (word text)"),
            "no table of questions",
            cardbox("old.db", "create table questions (question text, correct int)"),
            "no boxes",
            cut,
            "Cannot read")
        .forEach((file, cause) -> db.run("study", "import", file.toString()).refused(cause));
    assertThat(folder.resolve("none.db")).doesNotExist();
  }
}
