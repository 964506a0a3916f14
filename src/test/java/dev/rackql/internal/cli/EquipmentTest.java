package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tiles, the board and the rules that a position is played with. */
class EquipmentTest {
  @TempDir Path folder;

  @Test
  void anItalianBlankMayBeALetterThatHasNoTile() {
    TestDb db =
        TestDb.small(folder).withLexicon("english", "italian", "taxi", "web", "jolly", "kiwi");
    assertThat(db.rows("check taxi web jolly kiwi --columns valid")).containsOnly("true");
    assertThat(db.rows("find tai?")).containsExactly("taxi,4,x");
    assertThat(db.rows("moves --rack tai? --columns word,score")).containsOnly("TAxI,8");
    db.run("moves", "--rack", "taxi").refused("Too many X tiles");
  }

  @Test
  void eachFurtherBlankIsWorthLessSoFourOfThemPlayABingo() {
    TestDb db = TestDb.small(folder).withLexicon("english", "super", "stainer", "st");
    assertThat(
            db.sql(
                "select leave_value('?'), leave_value('??'), leave_value('???'),"
                    + " leave_value('????')"))
        .containsExactly("24,36,42,45");
    assertThat(db.rows("moves --rack ????RST --sort equity --limit 1 --columns word"))
        .containsExactly("STaineR");
  }
}
