package dev.rackql.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Rackql;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Statements to which H2 alone gives the wrong rows, by each way that SQL can be sent. */
class PlanCorrectionsTest {
  private static final String BLOCKED = "word in (select alt from m)";

  @TempDir Path folder;
  private TestDb db;
  private String load;

  @BeforeEach
  void create() throws IOException {
    db =
        TestDb.small(folder)
            .withLexicon("english", "english", "aa", "ja", "jo", "qi", "tears", "za", "zax");
    load =
        "--load=m="
            + Files.writeString(folder.resolve("m.csv"), "word,alt\nqi,Zax\nza,tears\nja,zax\n");
  }

  private List<String> loaded(String query) {
    return db.rows("sql", load, query);
  }

  @Test
  void aBlocklistInMixedCaseBlocksEachOfItsWordsOnce() {
    assertThat(loaded("select word from words where " + BLOCKED + " order by word"))
        .containsExactly("tears", "zax");
    assertThat(loaded("select word from words where not " + BLOCKED + " order by word"))
        .containsExactly("aa", "ja", "jo", "qi", "za");
    assertThat(
            db.sql("select word from words where word in (values ('Zax'), ('tears')) order by 1"))
        .containsExactly("tears", "zax");
  }

  /** Converting the list for each row would take hours. */
  @Test
  void aLongBlocklistIsConvertedOnce() {
    assertThat(
            db.rows(
                "sql",
                "--timeout=120",
                "select count(*) from system_range(1, 40000) where cast(\"X\" as"
                    + " varchar_ignorecase) not in (select cast(2 * \"X\" as varchar) from"
                    + " system_range(1, 40000))"))
        .containsExactly("20000");
  }

  @Test
  void theWordsOfAFunctionJoinAsTheTablesDo() {
    assertThat(loaded("select m.alt from m join rack_words('abenrxz') r on r.word = m.alt"))
        .containsExactlyInAnyOrder("Zax", "zax");
    assertThat(
            loaded(
                "select distinct m.alt from m join"
                    + " moves('15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AXZ/') p on p.word ="
                    + " m.alt"))
        .containsExactlyInAnyOrder("Zax", "zax");
  }

  @Test
  void otherTextStillHeedsCase() {
    assertThat(loaded("select count(distinct alt) from m")).containsExactly("3");
    assertThat(loaded("select word from m where alt in (select 'Zax')")).containsExactly("qi");
  }

  @Test
  void theFilesOrderKeepsItsRows() {
    assertThat(loaded("select * from m where word = 'qi' order by _rowid_"))
        .containsExactly("qi,Zax");
    assertThat(loaded("select word from m where word in ('ja', 'za') order by _rowid_"))
        .containsExactly("za", "ja");
  }

  @Test
  void anExpressionMayHoldManyFilters() {
    assertThat(
            db.sql(
                "select left(word,1) l1, count(*) filter (where j>0) + count(*) filter (where q>0)"
                    + " + count(*) filter (where z>0) from words where length=2 group by l1"))
        .containsExactly("a,0", "j,2", "q,1", "z,1");
  }

  @Test
  void conditionsWritesAndTheLibrarysConnectionsAreCorrectedToo() throws SQLException {
    db.run(
            "sql",
            load,
            "--write",
            "create table kept as select word from words where not %s; create table copied as select word from words; delete from copied where %1$s"
                .formatted(BLOCKED))
        .succeeded();
    assertThat(db.sql("select count(*) from kept union all select count(*) from copied"))
        .containsExactly("5", "5");
    assertThat(db.rows("find", "--where", BLOCKED, "--columns", "word"))
        .containsExactly("zax", "tears");
    try (var rackql = Rackql.open(db.file());
        Connection connection = rackql.dataSource().getConnection();
        Statement sql = connection.createStatement();
        ResultSet count = sql.executeQuery("select count(*) from words where not " + BLOCKED)) {
      count.next();
      assertThat(count.getInt(1)).isEqualTo(5);
    }
    db.run("sql", "--write", "create table wrong as select nothing from words").refused("NOTHING");
  }

  @Test
  void aStatementThatIsRunAgainSeesItsNewParameterAndTheNewRows() throws SQLException {
    db.run("sql", load, "--write", "").succeeded();
    String count = "select count(*) from words where " + BLOCKED;
    assertThat(
            db.run(
                    "sql",
                    "--write",
                    "--format",
                    "words",
                    count + "; insert into m values ('x', 'QI'); " + count)
                .lines())
        .containsExactly("2", "", "3");
    try (var rackql = Rackql.open(db.file());
        Connection connection = rackql.dataSource().getConnection();
        PreparedStatement query =
            connection.prepareStatement(
                "select word from words where word in (select alt from m where word = ?)")) {
      for (var pair : Map.of("qi", "zax", "za", "tears", "x", "qi").entrySet()) {
        query.setString(1, pair.getKey());
        try (ResultSet row = query.executeQuery()) {
          row.next();
          assertThat(row.getString(1)).isEqualTo(pair.getValue());
        }
      }
    }
  }

  /** Some of these keep a word's disregard of case and some lose it, but none does both. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lower(word)",
        "left(word, 9)",
        "substring(word, 1)",
        "trim(word)",
        "word || ''",
        "concat(word, '')",
        "replace(word, '!', '')",
        "regexp_replace(word, '!', '')",
        "coalesce(word, 'x')",
        "coalesce(nullif(lower(word), ''), word)",
        "nullif(word, 'x')",
        "case when length > 0 then lower(word) else word end",
        "greatest(word, 'a')",
        "(select max(w.word) from words w where w.word = words.word)",
        "rpad(word, 3)",
        "reverse(reverse(word))",
        "cast(word as varchar)",
        "insert(word, 1, 0, '')",
        "translate(word, '!', '?')",
        "repeat(word, 1)",
        "array[word, 'x'][1]"
      })
  void textMadeOfAWordGivesOneAnswerHoweverItIsCompared(String text) {
    String others = "(values ('Zax'), ('aa'), ('tears')) v(other)";
    List<String> answers =
        Stream.of(
                "select count(*) from words where %s in ('Zax', 'aa', 'tears')",
                "select count(*) from words where %s = 'Zax' or %1$s = 'aa' or %1$s = 'tears'",
                "select count(*) from words where %s in (select other from %s)",
                "select count(*) from words join %2$s on %1$s = other",
                "select count(*) from %2$s where other in (select %1$s from words)",
                "select count(*) from %2$s join (select %1$s made from words) on made = other")
            .map(form -> form.formatted(text, others))
            .toList();
    assertThat(
            db.run("sql", "--format", "words", String.join(";", answers)).lines().stream()
                .filter(line -> !line.isEmpty())
                .distinct())
        .hasSize(1);
  }
}
