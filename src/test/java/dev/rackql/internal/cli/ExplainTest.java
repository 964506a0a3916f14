package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Season;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Why a turn lost, and where a player's points go. */
class ExplainTest {
  /** QI scores 22 and keeps AERST. */
  private static final String MISSED_QI = ">me: AEIQRST 8G AT +4 4\n";

  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void start() {
    db = TestDb.small(folder);
  }

  private void review(String... records) {
    Stream.of(records).forEach(text -> db.pipe(text, "games", "import", "-").succeeded());
    db.after("games review --static --again");
  }

  private String cause() {
    return db.sql("select cause from turns where game = 1 and turn = 1").get(0);
  }

  @Test
  void thePartsOfEveryLossAddUpAndAreWhatTheySay() throws IOException {
    db = Season.database(folder);
    db.after(
        "games import " + Season.write(folder.resolve("games"), db, 0, 3),
        "games review --iterations 12 --seed 1");
    assertThat(db.sql("select distinct cause from turns where cause is not null"))
        .contains("word", "endgame")
        .hasSizeGreaterThan(2);
    assertThat(
            db.sql(
                """
                select game, turn from turns where loss is not null and (
                  loss is distinct from loss_score + loss_leave + loss_rest
                  or (cause is not null) <> (loss > 0 or win_loss > 0)
                  or cause is not null and (
                    loss_score <> best_score - score
                    or (cause = 'endgame') <> (bag = 0)
                    or (best_line is not null) <> (bag = 0)
                    or left(best_line, length(best)) <> best
                    or cause = 'leave' and loss_leave < greatest(loss_score, loss_rest)
                    or cause = 'spot' and loss_score < greatest(loss_leave, loss_rest)
                    or case when bag > 0 and length(leave) < 7 and length(best_leave) < 7
                       then abs(loss_leave - leave_value(best_leave) + leave_value(leave)) > 0.001 end))
                """))
        .isEmpty();
    assertThat(
            db.sql(
                "select player, cause, sum(mistakes), sum(loss) from seat_causes join (select game"
                    + " g, seat s, player from seats) on g = game and s = seat group by player,"
                    + " cause order by 1, 2"))
        .isEqualTo(
            db.sql(
                "select player, cause, count(*), sum(loss) from turns where cause is not null group"
                    + " by player, cause order by 1, 2"));
  }

  @Test
  void aMistakeIsSetBesideTheBestMove() {
    review(MISSED_QI);
    BigDecimal leaves =
        new BigDecimal(
            db.sql("select round(leave_value('aerst') - leave_value('eiqrs'), 1)").get(0));
    assertThat(db.run("games", "mistakes", "--explain").succeeded().out().replaceAll("\\s+", " "))
        .contains(
            "Game 1, turn 1: me had AEIQRST",
            "Cause: word.",
            "played 8G AT 4 EIQRS",
            "QI 22 AERST",
            "QI, an uncommon word, scores 18 more, and keeps AERST, which is worth "
                + leaves.stripTrailingZeros().toPlainString()
                + " more than EIQRS.");
    assertThat(db.run("games", "export", "--format", "html").out())
        .contains("QI, an uncommon word", "Cause: word");
    assertThat(db.rows("games mistakes --cause board")).isEmpty();
    db.run("games mistakes --cause luck".split(" ")).refused("Choose from phony, challenge, word");
    db.run("games mistakes --explain --format csv".split(" ")).refused("--explain writes text");
  }

  @Test
  void aCostlyUnknownWordBecomesACardAndIsKnownOnceThatIsAnswered() {
    review(MISSED_QI);
    db.after("study add --missed");
    assertThat(db.sql("select question from cards")).containsExactly("iq");
    db.after("study answer iq again");
    review();
    assertThat(cause()).isEqualTo("word");
    db.after("study answer iq good");
    review();
    assertThat(cause()).isEqualTo("leave");

    review(">bob: ACTEEEE 8G CAT +10 10\n>ann: -", ">bob: ABTEEEE 8G BAT +10 10\n>cy: -");
    assertThat(cause()).as("the cards are now taken for bob's").isEqualTo("word");
  }

  @Test
  void aWordIsKnownToWhoeverHasPlayedIt() {
    review(
        MISSED_QI,
        ">bob: EEEEIQU 8G QI +22 22",
        ">me: EEEIIQU 8G QI +22 22\n>me: EEEIIQU -- -22 0");
    assertThat(cause()).isEqualTo("word");
    assertThat(db.sql("select cause, why from turns where game = 3 and turn = 1"))
        .singleElement()
        .asString()
        .contains("phony", "QI was challenged off.");
    review(">me: EEEEIQO 8G QI +22 22");
    assertThat(cause()).isEqualTo("leave");
    assertThat(db.run("study", "add", "--missed", "--game", "1").err()).contains("no missed word");
  }

  @Test
  void anUncommonWordIsNoCauseIfACommonOneDoesAsWell() {
    db.withLexicon("english", "english", "it", "anestri", "retains");
    review(">me: ?EINRST 8H IT +4 4");
    assertThat(db.sql("select cause, why from turns"))
        .singleElement()
        .asString()
        .startsWith("spot,")
        .doesNotContain("uncommon");
    db.after("lexicon edit english --remove retains");
    review();
    assertThat(cause()).isEqualTo("word");
  }

  @Test
  void aLexiconThatDoesNotTellCallsNoWordUncommon() {
    db.withLexicon("es", "spanish", "al", "casales");
    review("#lexicon es\n>me: AACELSS 8G AL +4 4");
    assertThat(db.sql("select why from turns").get(0)).contains("CASALES, perhaps a new word,");
  }

  @Test
  void theTrendOfACauseComparesTheEarlierGamesWithTheLaterOnes() {
    for (int game = 1; game <= 6; game++) {
      String move = game <= 3 ? "8G AT +4 4" : "8G QI +22 22";
      db.pipe(
              "#player1 me\n#player2 rival" + game + "\n>me: AEIQRST " + move,
              "games",
              "import",
              "-")
          .succeeded();
    }
    db.after("games review --static");
    String columns = " --columns cause,mistakes,loss_later,trend";
    assertThat(db.rows("games stats --by-cause --player me" + columns))
        .containsExactly("leave,3,0.00,better");
    assertThat(db.rows("games stats 1-5 --by-cause --player me" + columns))
        .containsExactly("leave,3,,");
    assertThat(db.rows("games stats --by-cause --by-game --columns game,mistakes"))
        .containsExactly("1,1", "2,1", "3,1", "4,0", "5,0", "6,0");
    db.after("games review 4-6 --iterations 5 --seed 1");
    assertThat(db.rows("games stats --by-cause --player me --columns cause,trend"))
        .as("three games of each kind of review")
        .contains("leave,")
        .allMatch(row -> row.endsWith(","));
  }

  @Test
  void gamesWithHintsOrUndoAreMarkedAndCanBeLeftOut() {
    int seed = 0;
    for (String help : List.of("", "hint\nquit\n", "pass\nundo\n")) {
      String file = folder.resolve("game" + ++seed + ".gcg").toString();
      String[] play = {"play", file, "--level", "1", "--iterations", "1", "--seed", "" + seed};
      db.pipe(help + "quit\n", play).succeeded();
      db.pipe("pass\nresign\nn\n", "play", file).succeeded();
    }
    assertThat(db.rows("games list --columns assisted")).containsExactly("false", "true", "true");
    assertThat(db.rows("games list --unassisted --columns id")).containsExactly("1");
    assertThat(db.rows("games stats --player me --unassisted --columns games"))
        .containsExactly("1");
  }

  @Test
  void aStoredGameIsAPositionOnItsOwnBoard() throws IOException {
    Path board =
        Files.writeString(folder.resolve("tiny.txt"), ".....\n.....\n..TT.\n.....\n.....\n");
    db.pipe(">me: AEIQRST 3C AT +18 18", "games", "import", "-", "--board", board.toString())
        .succeeded();
    Files.delete(board);
    assertThat(db.rows("moves 1 --turn 1 --limit 1 --columns square,word,score"))
        .containsExactly("3C,QI,99");
    assertThat(db.rows("analyze 1 --turn 1 --plies 0 --limit 1 --columns word"))
        .containsExactly("QI");
    db.run("moves", "2").refused("There is no game 2");
  }
}
