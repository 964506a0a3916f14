package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.Play;
import dev.rackql.Rackql;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
  private static final String CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";
  @TempDir Path folder;

  @Test
  void openingsScoreAsIsKnown() {
    TestDb db = TestDb.small(folder).withLexicon("english", "english", "zizit", "jog");
    assertThat(db.rows("moves --rack ZIIT? --all --columns square,word,score"))
        .contains("8D,ZIzIT,46", "8D,zIZIT,26");
    assertThat(db.rows("moves --rack jog --columns score")).containsOnly("22");
    assertThat(db.rows("moves --rack jog --board wwf --columns score")).containsOnly("14");
  }

  @ParameterizedTest
  @ValueSource(strings = {"eobmagl", "aeinrs?", "qzv??"})
  void theOpeningPlaysSpellTheWordsThatFindFinds(String rack) {
    TestDb db = TestDb.english();
    assertThat(
            db.words("moves --all --rack " + rack).stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet()))
        .isEqualTo(Set.copyOf(db.words("find " + rack)));
  }

  @Test
  void filtersApplyToTheMainWordAndSqlJoinsThePlays() {
    TestDb db = TestDb.small(folder);
    assertThat(
            db.rows(
                "moves",
                CAT + " SB/ 0/0 0",
                "--length",
                "4",
                "--score",
                "6",
                "--columns",
                "square,word,score,leave"))
        .containsExactly("8G,CATS,6,B", "8F,SCAT,6,B");
    assertThat(
            db.sql(
                "select m.word, w.alphagram, m.equity - m.score = leave_value(m.leave) from moves('"
                    + CAT
                    + " S?/') m join words w on w.word = m.word where m.square = '8F' order by"
                    + " m.score"))
        .containsExactly("sCAT,acst,true", "SCAT,acst,true");
    try (var rackql = Rackql.open(db.file())) {
      assertThat(rackql.moves(CAT + " S/"))
          .extracting(Play::toString)
          .containsExactly("8G CATS 6", "8F SCAT 6");
    }
  }

  @Test
  void positionsComeFromFilesGamesAndStandardInput() throws IOException {
    TestDb db = TestDb.small(folder);
    Path game =
        Files.writeString(
            folder.resolve("a.gcg"), ">ann: ACT 8G CAT +10 10\n>bo: S 8G ...S +6 6\n");
    assertThat(db.words("moves " + game + " --turn 2")).containsExactly("CATS", "SCAT");
    db.run("moves", game.toString()).refused("--rack");
    assertThat(db.rows("moves", "8G CAT", "--rack", "s"))
        .isEqualTo(db.rows("moves", CAT, "--rack", "s"));
    assertThat(db.rows("moves", "\n".repeat(7) + "......CAT\nRack: s")).hasSize(2);
    assertThat(db.pipe("8G CAT\n8F SCAT", "replay", "-", "--format", "csv").lines())
        .endsWith("2,2,player2,,8F SCAT,6,6");
    db.run("moves", "absent.cgp").refused("absent.cgp");
    Outcome each =
        db.pipe(
            CAT + " S/\n15/15 S/\n" + CAT.replace("CAT", "TAC") + " Z/",
            "moves",
            "-",
            "--limit",
            "1",
            "--format",
            "csv",
            "--columns",
            "word");
    assertThat(each.out().lines()).containsExactly("position,word", "1,CATS", "3,ZA");
    assertThat(each.err()).contains("Line 2", "TAC (8G)");
    assertThat(db.run("moves", CAT, "--rack", "s", "--show").out())
        .contains(" C  A  T (S)", "Unseen 96");
  }

  @Test
  void aReviewNamesTheBestMoveTheLossAndMissedBingos() throws IOException {
    Path game =
        Files.writeString(folder.resolve("a.gcg"), ">ann: AEINRST 8G AT +4 4\n>bo: Q - +0 0\n");
    List<String> turns =
        TestDb.english()
            .rows("replay " + game + " --analyze --columns best_score,loss,missed_bingos,best");
    String[] first = turns.get(0).split(",", -1);
    assertThat(first[0]).isEqualTo("66");
    assertThat(first[2]).contains("ANESTRI");
    assertThat(turns.get(1)).isEqualTo("\"\",,,");
    try (var rackql = Rackql.open(TestDb.english().file())) {

      // The bingo keeps nothing; AT scores 4, and keeps EINRS.
      double kept = (Double) rackql.sql("select leave_value('einrs') as v").get(0).get("v");
      assertThat(kept).isGreaterThan(10);
      assertThat(new BigDecimal(first[1]))
          .isEqualByComparingTo(BigDecimal.valueOf(66 - 4).subtract(BigDecimal.valueOf(kept)));

      assertThat(rackql.analyze(CAT + " AEINRST/", Duration.ofMillis(50)).get(0).leave()).isEmpty();
    }
  }

  @Test
  void theLastMistakeOfAGameCostsWhatTheSearchProves() {
    // QUOP scores 15, and gains 5 with best play after it, where 20 was to be had.
    assertThat(
            TestDb.english()
                .rows(
                    "replay src/test/resources/endgame.gcg --analyze --iterations 100 --columns"
                        + " move,loss"))
        .endsWith("A12 QUOP,15.00");
  }

  @Test
  void aPartOfARackIsNeverTakenForTheWholeInAnEndgame() throws IOException {
    TestDb db = TestDb.english();
    Path whole = Path.of("src/test/resources/endgame.gcg");
    String last = String.valueOf(db.rows("replay " + whole).size());
    String played = Files.readString(whole).replaceAll("(?m)^(>\\S+:) \\S* |^#rack.*", "$1 ");
    Path bare = Files.writeString(folder.resolve("bare.gcg"), played);
    db.run("analyze", bare.toString(), "--turn", last).refused("whole rack", "--rack");
    assertThat(db.run("moves", bare.toString(), "--turn", last).succeeded().err())
        .contains("tiles on the rack are known");
    Outcome review =
        db.run("replay", bare.toString(), "--analyze", "--columns", "move,loss", "--format", "csv");
    assertThat(review.lines()).endsWith("A12 QUOP,");
    assertThat(review.err()).contains("not judged", last + ".");

    // The opponent's last rack leaves only one way to share out the tiles.
    Files.writeString(bare, played + "#rack2 BT");
    assertThat(db.rows("replay " + bare + " --analyze --iterations 100 --columns move,loss"))
        .endsWith("A12 QUOP,15.00");
  }

  @Test
  void tilesThatAreNotConnectedAreWarnedOf() {
    TestDb db = TestDb.small(folder);
    assertThat(db.run("moves", "AT13" + CAT.substring(2), "--rack", "s").succeeded().err())
        .contains("not connected to H8: A1, B1.");
    assertThat(db.run("moves", CAT.replace("6CAT6", "CAT12"), "--rack", "s").succeeded().err())
        .contains("A8, B8, C8.");
    assertThat(db.run("moves", CAT, "--rack", "s").succeeded().err()).isEmpty();
  }

  @Test
  void theGraphIsDrawnAsDot() {
    List<String> dot =
        TestDb.small(folder)
            .run(
                "lexicon graph car cars cat cats do dog dogs done ear ears eat eats --highlight dogs"
                    .split(" "))
            .lines();
    assertThat(dot)
        .filteredOn(line -> line.contains("->"))
        .hasSize(11)
        .filteredOn(line -> line.contains("penwidth"))
        .hasSize(4);
    assertThat(dot).filteredOn(line -> line.contains("filled")).hasSize(3);
  }

  @Test
  void aReplayWarnsOfPhoniesAndPlaysThatStandApart() {
    Outcome review =
        TestDb.small(folder)
            .withLexicon("club", "english", "at")
            .pipe(
                ">a: ACTXYZQ 8G TAC +10 10\n>b: AT 1A AT +6 6",
                "replay",
                "-",
                "-l",
                "club",
                "--analyze",
                "--format",
                "csv",
                "--columns",
                "move,loss,best");
    // A phony that stayed on the board is judged as if it were valid, but is never the best move.
    assertThat(review.lines()).anyMatch(line -> line.matches("8G TAC,[\\d.]+,exchange .*"));
    assertThat(review.err()).contains("count as phonies: TAC", "Turn 2: The play must touch");
  }
}
