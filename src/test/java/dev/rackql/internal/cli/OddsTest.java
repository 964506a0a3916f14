package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Odds;
import dev.rackql.OddsQuery;
import dev.rackql.Rackql;
import dev.rackql.WordQuery;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
  private static final String FRACTION = " --columns numerator,denominator";
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "words_alpha,431930311/4001890200,15210901/82513200,451300297516/1184762400535739025",
    "enable1,1044068953/16007560800,674244603/5335853600,160017090301/702081422539697200"
  })
  void sevenTilesSpellAWordAsOftenAsIsKnown(String list, String plain, String wild, String twice) {
    try (var rackql = Rackql.open(TestDb.reference(list).file())) {
      OddsQuery any = OddsQuery.anyOf(WordQuery.all());
      assertThat(Stream.of(any, any.blanks(2), any.times(2)).map(rackql::odds).map(Odds::toString))
          .containsExactly(plain, wild, twice);
    }
  }

  @Test
  void lettersNeedBeNoWordAndNoChanceIsNoError() {
    TestDb db = TestDb.small(folder);
    assertThat(db.rows("odds pizza --columns blanks,numerator,denominator,valid"))
        .containsExactly("0,0,1,false", "1,9,2091320,false", "2,67,8365280,false");
    assertThat(db.rows("odds pizzazz --blanks 2")).containsExactly("pizzazz,2,1,0,1,0,,false");
    assertThat(db.rows("odds aab --blanks 0 --bag " + "a".repeat(60) + "b".repeat(40) + FRACTION))
        .containsExactly("236,539");
    assertThat(db.run("odds", "qi", "--blanks", "0", "--format", "json").out())
        .contains("\"numerator\":\"1\",\"denominator\":\"550\"", "\"one_in\":550");
  }

  @Test
  void keptTilesAreCompletedFromTheUnseenOnes() {
    TestDb db = TestDb.small(folder);
    assertThat(db.rows("odds --keep at --length 3 --bag bccq?" + FRACTION))
        .containsExactly("3,5", "4,5", "4,5");
    assertThat(db.rows("odds --keep at --length 3 --bag bccq? --draws"))
        .containsExactly("c,2,0.4,act cat", "b,1,0.2,bat tab", "?,1,0.2,act bat cat tab");
    assertThat(db.rows("odds --keep at --length 3 --starts b --blanks 0" + FRACTION))
        .containsExactly("1,49");
  }

  @Test
  void byLengthDrawsAChartInATableOnly() {
    TestDb db = TestDb.english();
    assertThat(db.run("odds", "--by-length", "--length", "2-4").lines())
        .hasSize(10)
        .anyMatch(line -> line.endsWith("chart"))
        .anyMatch(line -> line.contains("████"));
    assertThat(db.rows("odds --by-length --length 2-4 --blanks 1 --columns length"))
        .containsExactly("2", "3", "4");
  }

  @Test
  void impossibleQuestionsAreRefused() {
    TestDb db = TestDb.small(folder);
    db.run("odds", "--keep", "zz").refused("Z too many");
    db.run("odds", "--bag", "abc").refused("only 3");
    db.run("odds", "--times", "15").refused("105");
    db.run("odds", "--times", "2", "--blanks", "1").refused("wild");
  }
}
