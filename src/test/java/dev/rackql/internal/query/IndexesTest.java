package dev.rackql.internal.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.AnalystSql;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What H2 makes of SQL that people write, told by the rows that it reads and not by time. */
class IndexesTest {
  private final TestDb db = TestDb.english();

  private List<String> inPlan(String query, String regex) {
    String plan = db.run("sql", "explain analyze " + query, "--format", "csv").succeeded().out();
    return Pattern.compile(regex).matcher(plan).results().map(found -> found.group(1)).toList();
  }

  private int entriesRead(String query) {
    return inPlan(query, "scanCount: (\\d+)").stream().mapToInt(Integer::parseInt).sum();
  }

  @ParameterizedTest
  @CsvSource({
    "a rack, LETTERS, 30000",
    "the hooks of the threes, LENGTH, 1400",
    "the likeliest sevens, LENGTH, 35000",
    "short words by their hooks, LENGTH, 20000",
    "a self-join on alphagram, LENGTH ALPHAGRAM, 60000",
    "Q without U, SCORE, 276000",
  })
  void h2ChoosesTheIndexThatWasMeant(String name, String indexes, int most) {
    String query = AnalystSql.byName().get(name);
    assertThat(inPlan(query, "WORDS_BY_(\\w+)")).containsExactly(indexes.split(" "));
    assertThat(entriesRead(query)).isLessThan(most);
  }

  @Test
  void aJoinIsNotMisledByAColumnWithFewValues() {
    assertThat(
            entriesRead(
                "select two.word from words one join words two on two.alphagram = one.alphagram"
                    + " where one.word = 'retains' and two.length = 7 and two.score = 7"
                    + " and two.s = 1"))
        .isLessThan(20);
  }

  @ParameterizedTest
  @CsvSource({"a rack", "Q without U", "top scores of some lengths", "like '%zz%'"})
  void anIndexGivesWhatTheTableDoes(String name) {
    String query = AnalystSql.byName().get(name);
    // H2 takes no index for rows that pass through a derived table with a limit.
    String plain = query.replace("from words", "from (select * from words limit 1000000) words");
    assertThat(db.sql(query)).isNotEmpty().isEqualTo(db.sql(plain));
  }

  @Test
  void plansKnowWhatEachIndexHolds(@TempDir Path folder) {
    TestDb small = TestDb.small(folder);
    for (WordIndex index : WordIndex.values()) {
      assertThat(
              small.sql(
                  "select lower(column_name) from information_schema.index_columns"
                      + " where lower(index_name) = '%s'".formatted(index.sqlName())))
          .containsExactlyInAnyOrderElementsOf(index.columns());
    }
  }
}
