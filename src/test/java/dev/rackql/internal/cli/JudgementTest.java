package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The board model and inference, as commands show them. */
class JudgementTest {
  private static final String HM = "15/15/15/15/15/15/15/7HM6/15/15/15/15/15/15/15 AEGIOTV/ 0/14 0";

  @TempDir Path folder;

  private static double number(String row, int column) {
    return Double.parseDouble(row.split(",", -1)[column]);
  }

  @Test
  void movesShowWhatTheBoardAddsAndAgreeWithAnalysisWithoutSearch() {
    TestDb db = TestDb.english();
    List<String> plays =
        db.rows("moves", HM, "--sort", "win", "--columns", "square,word,win,equity,board");
    assertThat(plays).isSortedAccordingTo(Comparator.comparingDouble(row -> -number(row, 2)));
    List<String> judged =
        db.rows("analyze", HM, "--plies", "0", "--columns", "square,word,win,method");
    assertThat(judged.get(0)).isEqualTo(plays.get(0).replaceAll("(,[^,]*){2}$", ",positional"));

    List<String> terms =
        db.rows("moves", HM, "--sort", "equity", "--limit", "10", "--columns", "board");
    assertThat(terms.stream().mapToDouble(Double::parseDouble).sum()).isCloseTo(0, within(0.05));
    assertThat(terms).anyMatch(term -> Math.abs(Double.parseDouble(term)) > 1);
  }

  @Test
  void theLastMoveTellsTheSameFromAGameAndFromCgp() throws IOException {
    Path game = Files.writeString(folder.resolve("game.txt"), "8H HM\n");
    String shown = analyze(HM + " lm 8H HM;", "--show").out();
    assertThat(shown).containsPattern("likeliest tiles.*\n(.*\n)?.*S \\d+% \\(28\\)");
    assertThat(analyze(game.toString(), "--rack", "aegiotv", "--show").out()).isEqualTo(shown);
    assertThat(analyze(HM, "--show").out()).doesNotContain("likeliest");
    assertThat(analyze(HM + " lm 8H HM;").out()).isNotEqualTo(analyze(HM).out());
  }

  private static Outcome analyze(String... args) {
    return TestDb.english()
        .run(
            Stream.concat(Stream.of("analyze", "--iterations", "8", "--seed", "1"), Stream.of(args))
                .toArray(String[]::new))
        .succeeded();
  }

  @Test
  void anotherBoardGoesByEquityUntilItIsTrained() {
    TestDb db = TestDb.small(folder);
    String judge = "analyze --rack aeinrst --plies 0 --limit 1 --columns method --board ";
    assertThat(db.run((judge + "super").split(" ")).err()).contains("no model for the super board");
    assertThat(db.rows(judge + "super")).containsExactly("static");
    assertThat(db.rows("moves --rack aeinrst --board super --limit 1 --columns score,board,win"))
        .singleElement()
        .asString()
        .matches("\\d+,,");

    db.run("lexicon train --model-only --board super --games 4 --seed 1".split(" ")).succeeded();
    db.run("lexicon edit english --add zzzzz".split(" ")).succeeded();
    assertThat(db.rows(judge + "super")).containsExactly("positional");
    assertThat(db.rows(judge + "super --tiles english")).containsExactly("static");
    assertThat(db.rows(judge + "standard")).containsExactly("positional");
  }

  @Test
  void theCommandThatAWarningNamesLearnsTheModelAndNothingElse() {
    TestDb db = TestDb.small(folder);
    String usual = "moves --rack aeinrs? --all --sort equity --columns word,equity,win";
    List<String> before = db.rows(usual);
    String[] other = "moves --rack aeinrst --board super --sort win".split(" ");
    String advice = db.run(other).err().replaceAll("(?s).*'rackql (.*)'.*", "$1");

    db.run((advice + " --games 4 --seed 1").split(" ")).succeeded();
    assertThat(db.run(other).succeeded().err()).isEmpty();
    assertThat(db.rows(usual)).isNotEmpty().isEqualTo(before);
    assertThat(db.run((advice + " --keep-leaves").split(" ")).err()).contains("not both");
  }

  @Test
  void inADecidedGameTheOrderByWinGoesByPoints() {
    List<String> plays =
        TestDb.english().rows("moves", HM.replace("0/14", "0/1400"), "--sort", "win");
    assertThat(plays).hasSize(20).allMatch(row -> number(row, 6) == 0);
    List<Double> points = plays.stream().map(row -> number(row, 4) + number(row, 5)).toList();
    for (int i = 1; i < points.size(); i++) {
      assertThat(points.get(i)).isLessThan(points.get(i - 1) + 0.02);
    }
  }

  @Test
  void theTurnOfAWithdrawalIsNoPositionToPlay() throws IOException {
    String game =
        Files.writeString(
                folder.resolve("game.gcg"),
                """
                #player1 a A
                #player2 b B
                >a: AEHMRST 8H HM +14 14
                >a: AEHMRST -- -14 0
                >b: AEGIOTV 8H GO +6 6
                """)
            .toString();
    assertThat(analyze(game, "--turn", "2").err()).contains("turn 2 is no move (withdrawn)");
    assertThat(analyze(game, "--turn", "3").err()).doesNotContain("no move");
  }
}
