package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The SQL functions of one row. */
class FunctionsTest {
  private static TestDb db;

  @BeforeAll
  static void create(@TempDir Path folder) {
    db = TestDb.small(folder).withLexicon("es", "spanish", "chacal", "año", "calle", "carro");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          alphagram('Retains')                  # aeinrst
          alphagram('?zap')                     # apz?
          alphagram('r2d2') is null             # true
          alphagram(null) is null               # true
          reverse('stressed')                   # desserts
          reverse('a😀b')                       # b😀a
          reverse(null) is null                 # true
          fits('BAGEL', 'eobmagl')              # true
          fits('babel', 'eobmagl')              # false
          fits('babel', 'eobmag?l')             # true
          fits('bgm', 'eobmagl')                # true
          fits('r2d2', 'rd??')                  # false
          fits(null, 'abc') is null             # true
          fits('abc', null) is null             # true
          """)
  void eachGivesItsValue(String call, String value) {
    assertThat(db.sql("select " + call)).containsExactly(value);
  }

  @Test
  void theyTakeColumnsAndFollowTheLexiconsTiles() {
    assertThat(db.sql("select word from words where reverse(word) in (select word from words)"))
        .containsExactlyInAnyOrder("aa", "bat", "tab");
    assertThat(
            db.sql(
                "select one.word from words one, words two where two.word = 'tab' and"
                    + " fits(one.word, two.word)"))
        .containsExactlyInAnyOrder("at", "bat", "tab");
    assertThat(db.rows("sql", "select every(alphagram(word) = alphagram) from words", "-l", "es"))
        .containsExactly("true");
    assertThat(db.rows("sql", "select fits('calle', 'ca?e'), fits('calle', 'cale')", "-l", "es"))
        .containsExactly("true,false");
    db.run("sql", "select fits('cat', 'ca3')").refused("'3'");
  }

  @Test
  void fitsAgreesWithFind() {
    TestDb english = TestDb.english();
    List<String> tiles =
        List.of("a e e i o s t r n l d g c p ? [aeiou] [st] [rst] [ae]".split(" "));
    var random = new Random(14);
    for (int round = 0; round < 12; round++) {
      var rack = new StringBuilder();
      random.ints(5, 0, tiles.size()).forEach(tile -> rack.append(tiles.get(tile)));
      assertThat(
              english.rows(
                  "sql",
                  "select word from words where length <= 5 and fits(word, :rack)",
                  "--param",
                  "rack=" + rack))
          .as("%s", rack)
          .containsExactlyInAnyOrderElementsOf(english.words("find " + rack));
    }
  }
}
