package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users of SQLite and PostgreSQL write, and what they are told. */
class SqlHintsTest {
  private static TestDb db;

  @BeforeAll
  static void create(@TempDir Path folder) {
    db = TestDb.small(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          select length, count(*) from words group by 1                        # GROUP BY 1 is the number 1
          select length, score, count(*) from words group by length, 2         # GROUP BY 1 is the number 1
          select * from csvread('mine.csv')                                    # --load NAME=FILE
          select * from read_csv_auto('mine.csv')                              # --load NAME=FILE
          select * from 'mine.csv'                                             # --load NAME=FILE
          copy words to 'words.csv'                                            # --output FILE
          select length, count(*) as t from words group by length having t > 1 # counts the letter T
          select score / length as rate from words where rate > 2              # Repeat its expression
          select n from words, (select 1 as n) other                           # a column for each letter
          select word from words one, words two                                # Put the table's name
          select * from words where word = "qi"                                # single quotes
          select * from words where word = ‘qi’                                # straight quotes
          select * from words where word = ?                                   # Write :name
          select * from words where word glob 'q*'                             # REGEXP_LIKE
          select name from sqlite_master                                       # information_schema.tables
          select * from words full outer join tiles on word = tile             # no FULL JOIN
          select score as value from words                                     # VALUE is reserved
          select * from words where length == 2                                # one =
          select group_concat(word, ' ') from words                            # LISTAGG
          select regexp_replace(word, 'a', 'b', 'g') from words                # without the g
          select iif(score > 9, 1, 0) from words                               # CASE WHEN
          select date('2026-03-01')                                            # AS DATE
            select now() - interval '7 days'                                     # INTERVAL '7' DAY
            select date_trunc('month', played) from (select '2026-03-01' played) # CAST(played AS DATE)
            select strpos(word, 'a') from words                                  # INSTR
          select fits(word) from words                                         # number of arguments
          selct 1                                                              # selct 1". Did you mean SELECT?
          Seletc word from words                                               # Did you mean SELECT?
          select word form words                                               # Did you mean FROM?
          select word from words wher length = 2                               # Did you mean WHERE?
          select word from words where length = 2 limitt 3                     # Did you mean LIMIT?
          select word from words ordar by word                                 # Did you mean ORDER?
          """)
  void theErrorSaysWhatToWriteInstead(String sql, String remedy) {
    db.run("sql", sql).refused(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          select word, length(word) as l from words where l > 2                          # true
          select word, score as S, length from words w where length = 2 and s > 5        # true
          select word, score as s from words where s > 5 order by s                      # true
          select word, score as s from words where length = 2 order by s                 # false
          select word, score as s from words where word like '%s' or words.s > 0         # false
          select n from (select count(*) as n from words group by length) where n > 1    # false
          select score as s, rank() over (order by s desc) from words                    # true
            select score as s, rank() over (order by score desc) from words order by s     # false
            select word, score as s from words order by -s                                 # true
            select word, score as s from words order by s desc, length - 1                 # false
            select word from words as w where w > 0                                        # false
          """)
  void anAliasThatALetterHidesWithNoErrorIsWarnedOf(String sql, boolean hidden) {
    assertThat(db.run("sql", sql).succeeded().err().contains("not your alias")).isEqualTo(hidden);
  }

  @ParameterizedTest
  @ValueSource(strings = {"select word from words where", "select 1 end 2", "select a an b"})
  void aWordThatIsSpeltRightGetsNoOtherSpelling(String sql) {
    assertThat(db.run("sql", sql).err()).contains("Syntax error").doesNotContain("Did you mean");
  }

  @Test
  void aParameterOfNoKnownTypeIsToBeCast() {
    db.run("sql", "with c(w) as (select :w) table c", "--param", "w=qi").refused("cast(:name as");
  }

  @Test
  void noRemedyIsOfferedForAnotherFault() {
    assertThat(db.run("sql", "select word, count(*) from words group by length").err())
        .contains("GROUP BY list")
        .doesNotContain("number 1", "alias");
    assertThat(db.run("sql", "select wrod from words").err()).endsWith("not found.\n");
  }
}
