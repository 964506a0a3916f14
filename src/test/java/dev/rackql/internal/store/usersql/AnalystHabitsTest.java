package dev.rackql.internal.store.usersql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.words.SqlRequest;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users of PostgreSQL and SQLite write, where H2 alone would lose digits or rows. */
class AnalystHabitsTest {
  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void create() {
    db = TestDb.small(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          select round(avg(score)::numeric, 2) from words                   # 5.82
          select round(cast(sum(q) as DECIMAL) / count(*), 4) from words    # 0.0909
          select round(100 * (3 / 7.0), 2)                                  # 42.86
          select round(1 / .3, 3)                                           # 3.333
          select round(1 / (-0.3), 3)                                       # -3.333
          select cast(2.5 as numeric(3))                                    # 3
          select decimal + dec::numeric from (select 1 decimal, 0.5 as dec) # 1.5
          select '1 / 7.0 as numeric)'                                      # 1 / 7.0 as numeric)
          """)
  void decimalsAreKept(String query, String answer) {
    assertThat(db.sql(query)).containsExactly(answer);
  }

  @Test
  void anOrderThatMustMatchItsColumnKeepsThemToo() {
    for (var each :
        Map.of("round(length / 0.3, 3)", "6.667", "(score / 4.0)::numeric", "0.5").entrySet()) {
      assertThat(
              db.sql(
                  "select distinct %1$s from words order by %1$s limit 1".formatted(each.getKey())))
          .containsExactly(each.getValue());
    }
  }

  @Test
  void soDoesTheConditionOfASearch() {
    assertThat(
            db.rows(
                "find",
                "--where",
                "-- it's\nlength / 0.3 < 6.68 and char_length('1/2.0') = 5",
                "--count"))
        .containsExactly("4");
  }

  @Test
  void aColumnWithNoPrecisionKeepsItsDecimals() {
    write(
        "create table fees (fee numeric, \"Share\" decimal not null); insert into fees values"
            + " (12.75, 0.49), (100, 1)");
    assertThat(db.sql("table fees")).containsExactly("12.75,0.49", "100,1");
  }

  @Test
  void anErrorQuotesTheStatementAsItWasTyped() {
    db.run("sql", "select 1::numeric / 7.0 form words").refused("1::numeric / 7.0 form");
  }

  @Test
  void aRollbackThatH2CannotMakeSavesNothing() {
    write("create table mine as select word from words");
    db.run("sql", "--write", "begin; delete from mine; create table other (x int); rollback")
        .refused("Nothing was saved");
    write("begin; create table other (x int); commit; begin; delete from mine; rollback");
    assertThat(db.sql("select count(*) from mine left join other on true")).containsExactly("11");
  }

  @Test
  void theShellWaitsForTheEndOfATransaction() {
    assertThat(
            List.of(
                "begin;",
                "BEGIN TRANSACTION;\ndelete from mine;",
                "begin; savepoint a; rollback to savepoint a;",
                "begin; commit; begin;"))
        .noneMatch(SqlRequest::isComplete);
    assertThat(
            List.of(
                "begin;\ndelete from mine;\nrollback;",
                "begin; commit; select 1;",
                "select 'begin';"))
        .allMatch(SqlRequest::isComplete);
  }

  @Test
  void aFileIsLoadedAgainUnderItsViewsIfTheyStillFit() throws IOException {
    load("word,times\nqi,1\n").succeeded();
    write(
        "create view scored as select club.word, times * score as points from club join words on"
            + " club.word = words.word; create view total as select sum(points) as points, (select"
            + " count(*) from club) as entries from scored");
    load("word,times\nqi,2\nza,1\n").succeeded();
    assertThat(db.sql("table total")).containsExactly("33,2");
    load("word,misses\nqi,5\n").refused("Your view scored does not fit", "TIMES");
    assertThat(db.sql("table total")).containsExactly("33,2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"the letter ð", "ŋ", "µ", "5 €", "“quoted”", "é"})
  void utf8WithOneRareLetterIsReadAsUtf8(String note) throws IOException {
    load("word,note\nqi," + note + "\n").succeeded();
    assertThat(db.sql("select note from club")).containsExactly(note);
  }

  @Test
  void aSqliteFileIsToldForWhatItIs() {
    Path file = folder.resolve("words.sqlite");
    db.run("export", file.toString()).succeeded();
    db.run("sql", "--load", "mine=" + file, "table mine").refused("is a SQLite database");
  }

  private void write(String script) {
    db.run("sql", "--write", script).succeeded();
  }

  private Outcome load(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("club.csv"), text);
    return db.run("sql", "--write", "--replace", "--load", "club=" + file, "");
  }
}
