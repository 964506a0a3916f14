package dev.rackql.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The upgrade of a file in which release 0.2.0 got rows wrong. Its make.sh tells the story of each.
 */
class CorrectionsTest {
  @TempDir static Path folder;
  private static TestDb db;
  private static String news;

  @BeforeAll
  static void upgrade() throws IOException {
    db = TestDb.unpack(Path.of("src/test/resources/corrections"), folder.resolve("old.mv.db"));
    news = db.run("lexicon", "list").succeeded().err();
  }

  @Test
  void noCardAnswerOrGameIsDeleted() {
    assertThat(
            db.sql(
                "values ((select count(*) from cards), (select count(*) from answers), (select"
                    + " count(*) from games))"))
        .containsExactly("7,8,7");
  }

  @Test
  void eachGameHasItsOwnLexiconOrTheStandInThatWasChosen() {
    assertThat(db.rows("games list 1-4 --columns player1,lexicon,reviewed,judged_with"))
        .containsExactly(
            "silent,nwl2023,false,",
            "stayed,english,true,english",
            "relabelled,english,false,club",
            "chosen,club,true,club");
    assertThat(db.sql("select method from turns where game = 1"))
        .containsExactly("not judged: needs NWL2023");
    assertThat(news)
        .contains("game 1 names a lexicon that is not installed", "Game 3 has the lexicon");
  }

  @Test
  void noFalseWordIsLeftToLearn() {
    assertThat(db.sql("select best, phonies from turns where game = 2")).containsExactly("8G ZEN,");
    assertThat(db.sql("select sum(phonies) from seats")).containsExactly("0");
    assertThat(db.sql("table missed_words")).isEmpty();
  }

  @Test
  void anEarlySaveCountsOnceAndBothPenaltiesDecideTheResult() {
    assertThat(db.rows("games stats --player early --columns games")).containsExactly("1");
    assertThat(db.sql("select player, score, result, reviewed from seats where game = 7"))
        .containsExactly("stuck,-49,loss,3", "light,-7,win,3");
  }

  @Test
  void theCardsAreWorkedOutAgain() {
    assertThat(
            db.sql(
                "select question, due, round(stability, 1), right_answers from cards where deck ="
                    + " 'short' order by 1"))
        .containsExactly(
            "aa,2026-03-21T04:00:00Z,16.2,2",
            "act,2026-01-01T12:00:00Z,8,1",
            "at,2026-03-03T04:00:00Z,2.3,2",
            "az,,,0",
            "iq,2026-03-03T04:00:00Z,2.3,2");
  }

  @Test
  void anAnswerThatWasStoredTwiceIsOneToScriptsAndToUndo() {
    TestDb copy = db.copyTo(folder.resolve("copy.mv.db"));
    String counts =
        "select (select count(*) from answers where question = 'aa') n, right_answers from cards"
            + " where question = 'aa'";
    copy.run("study", "answer", "aa", "good", "--at", "2026-03-05T19:30Z").succeeded();
    assertThat(copy.sql(counts)).containsExactly("4,2");
    copy.run("study", "undo", "aa").succeeded();
    assertThat(copy.sql(counts)).containsExactly("2,1");
  }

  @Test
  void aTrainingOfUnknownLengthIsKept() {
    assertThat(
            db.run("lexicon train club --model-only --board wwf --games 3".split(" "))
                .succeeded()
                .err())
        .contains("may have been longer", "Nothing was changed");
  }

  @Test
  void aUsersViewsKeepTheirColumns() {
    assertThat(db.run("sql", "table whole_seats", "--format", "csv").lines().get(0))
        .endsWith("loss_endgame");
    assertThat(db.run("sql", "table whole_turns", "--format", "csv").lines().get(0))
        .endsWith("plies");
    assertThat(db.sql("select count(judged_with) from judges")).containsExactly("12");
  }
}
