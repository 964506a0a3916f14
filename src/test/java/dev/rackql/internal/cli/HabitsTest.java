package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Rackql;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What people type, expecting it to work. */
class HabitsTest {
  @TempDir Path folder;

  private static String header(TestDb db, String line) {
    return db.run((line + " --format csv").split(" ")).lines().get(0);
  }

  @Test
  void anyCommandShowsAllItsColumns() {
    TestDb db = TestDb.small(folder);
    String table = header(db, "sql select*from(words)");
    assertThat(header(db, "find --columns all"))
        .isEqualTo(header(db, "export - --columns ALL"))
        .isEqualTo(table);
    assertThat(header(db, "find ca? --columns all")).isEqualTo(table + ",blanks");
    assertThat(header(db, "find --columns score,all")).startsWith("score,word,length,a,");
    assertThat(header(db, "moves --rack cat --columns all"))
        .isEqualTo("square,word,score,leave,equity,cross_words,definition,board,win");
    for (String line :
        List.of("check cat", "odds at", "lexicon list", "selfplay --games 1", "sql values(1,2)")) {
      assertThat(header(db, line + " --columns all")).isEqualTo(header(db, line));
    }
    assertThat(db.pipe("8G CAT", "replay", "-", "--columns", "all").lines().get(0)).endsWith("cgp");
  }

  @Test
  void movesShowTheCrossWordsWhenAsked() {
    TestDb db = TestDb.small(folder).withLexicon("english", "english", "cat", "aa", "at", "ta");
    assertThat(db.rows("moves", "8G CAT", "--rack", "a?", "--columns", "square,word,cross_words"))
        .contains("9H,Aa,AA TA", "H8,Aa,");
  }

  @Test
  void exportReadsRacksFromStandardInput() {
    Path file = folder.resolve("racks.csv");
    assertThat(
            TestDb.small(folder)
                .pipe("qi\naz\n", "export", file.toString(), "-", "--columns", "word")
                .succeeded()
                .err())
        .contains("2 words");
    assertThat(file).hasContent("rack,word\nqi,qi\naz,za");
  }

  @Test
  void aWordThatTwoRacksMakeIsOnItsCardOnce() {
    assertThat(
            TestDb.small(folder)
                .pipe("cat\ntab", "export", "-", "-", "--format", "zyzzyva")
                .lines())
        .contains("A: CAT", "A: TAB")
        .containsOnlyOnce("A: AT");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#tile-distribution french\n8D KILOS",
        "#tile-distribution french\n7 .\n8 ...KILOS\n9 ."
      })
  void aListOfPlaysOrAGridMayStateItsTiles(String text) throws IOException {
    TestDb db = TestDb.small(folder).withLexicon("english", "english", "kilos", "ka");
    String file = Files.writeString(folder.resolve("game.txt"), text).toString();
    assertThat(db.rows("moves", file, "--rack", "a", "--columns", "word,score"))
        .containsExactly("KA,11");
  }

  @Test
  void whatReplayWritesIsAListOfPlays() {
    TestDb db = TestDb.small(folder);
    String csv =
        db.pipe("ACTXYZQ 8G CAT\npass\nexchange Q\nH8 AA", "replay", "-", "--format", "csv")
            .succeeded()
            .out();
    assertThat(db.pipe(csv, "replay", "-", "--format", "csv").succeeded().out()).isEqualTo(csv);
  }

  @Test
  void whatTheTilesCannotSpellIsNoWord() {
    TestDb db = TestDb.small(folder);
    try (var rackql = Rackql.open(db.file())) {
      assertThat(List.of("don't", "", " ", "c4t", "a".repeat(500), "ca"))
          .allMatch(text -> rackql.check(text).isEmpty());
      assertThat(rackql.check(" Cat ").orElseThrow().word()).isEqualTo("cat");
    }
    Outcome mixed =
        db.run("check", "cat", "don't", "--columns", "word,valid,score", "--format", "csv");
    assertThat(mixed.out().lines())
        .containsExactly("word,valid,score", "cat,true,5", "don't,false,");
    assertThat(mixed.err()).contains("no letter");
    assertThat(mixed.exit()).isEqualTo(2);
  }

  @Test
  void theFirstHelpGroupsEveryCommandOnOneScreen() {
    List<String> help = TestDb.small(folder).run("--help").succeeded().lines();
    assertThat(help).hasSizeLessThan(24).allMatch(line -> line.length() < 80);
    assertThat(help).containsSubsequence("Find words:", "Play:", "Review and study:");
    assertThat(
            help.stream()
                .filter(line -> line.startsWith(" "))
                .map(line -> line.substring(0, 12).strip()))
        .containsExactlyElementsOf(Cli.commandLine().getSubcommands().keySet());
  }
}
