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

class ParametersTest {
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
          select score from words where word = :word                          # 11
          select count(*) from words where word=:WORD or word = :word         # 1
          select count(*) from words where length = :int                      # 4
          select word from words order by word limit :int - 1                 # aa
          select 1::int                                                       # 1
          select :int::int + 1                                                # 3
          select json_object('w':word) like '%aa%' from words order by word limit 1 # true
          select json_object('w' :word) like '%aa%' from words order by word limit 1 # true
          select json_object('w': :word) like '%qi%'                          # true
          select ':word' || $$:word$$ as ":word" /* :word's */                # :word:word
          select 'it''s ' || :word -- it's :int                               # it's qi
          with c(w) as (select cast(:word as varchar)) select w from c        # qi
          select word from rack_words(:word || '?') order by score desc limit 1 # qi
          """)
  void onlyTheNamesThatWereGivenAreBound(String sql, String answer) {
    assertThat(db.rows("sql", sql, "--param", "word=qi", "--param", "int=2"))
        .containsExactly(answer);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x' or '1'='1", "'); drop table words; --", ":other", "$0\\", "a=b", "007"})
  void aValueIsNeverReadAsSql(String value) {
    assertThat(db.run("sql", "select :v", "--param", "v=" + value, "--format", "words").lines())
        .containsExactly(value);
    assertThat(
            db.rows(
                "sql",
                "table words except select * from words where word <> :v",
                "--param",
                "v=" + value))
        .isEmpty();
  }

  @Test
  void aScriptsOwnValueServesUntilOneIsGiven() {
    String script = "select 1 where false;\n-- param w = 'it''s'\nselect :w;";
    assertThat(db.pipe(script, "sql", "--format", "words").lines()).endsWith("it's");
    assertThat(db.pipe(script, "sql", "--format", "words", "--param", "W=za").lines())
        .endsWith("za");
  }

  @Test
  void valuesAreBoundInAWriteToo() {
    db.run(
            "sql",
            "--write",
            "create table t as select word from words where length = :n; insert into t values (:w)",
            "--param",
            "n=4",
            "--param",
            "w=o'er")
        .succeeded();
    assertThat(db.sql("table t")).containsExactlyInAnyOrder("acts", "cats", "scat", "o'er");
  }

  @Test
  void aMissingOrMisspeltNameIsTold() {
    db.run("sql", "select :stem").refused(":stem has no value", "--param stem=VALUE");
    db.run("sql", "select 1", "--param", "stem").refused("NAME=VALUE");
    db.run("sql", "select 1", "--param", "a b=1").refused("cannot name a parameter");
    assertThat(db.run("sql", "select ':stem'", "--param", "stem=a").succeeded().err())
        .contains("has no :stem");
  }
}
