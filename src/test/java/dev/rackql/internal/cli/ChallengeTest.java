package dev.rackql.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.stored.GameWriteHook;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Challenges and clocks in the terminal, the word judge, and what a review makes of them. */
class ChallengeTest {
  private static final String RECORD =
      """
      #lexicon club
      >ann: ACEIRTV 8G CTA +10 10
      >bob: AEQSTUZ 9I ET +7 7
      >ann: EIOORVW 10H OW +11 21
      >ann: EIIORRV (challenge) +5 26
      >bob: AEQSSUZ -Q +0 7
      """;

  @TempDir Path folder;

  private TestDb english() {
    return TestDb.english().copyTo(folder.resolve("db.mv.db"));
  }

  private static Outcome play(TestDb db, String lines, String options) {
    return db.pipe(
            lines.replace('|', '\n'),
            ("play --seed 3 --level 9 --iterations 5 " + options).strip().split(" "))
        .succeeded();
  }

  @Test
  void aPhonyCostsATurnAndSoDoesAWrongChallengeUnderDouble() {
    TestDb db = english();
    assertThat(play(db, "challenge|8H CTRYLOA|quit", "--challenge double").out())
        .containsSubsequence(
            "double challenge.",
            "There is no play to challenge.",
            "rackql challenged 8H CTRYLOA. It is not acceptable, and comes off.");
    Outcome resumed = play(db, "challenge|resign|y|y", "--challenge 5");
    assertThat(resumed.err()).contains("keeps its own challenge rule");
    assertThat(resumed.out())
        .containsSubsequence(
            "Resuming",
            "lost turn",
            "It is acceptable, so you lose your turn.",
            "You resigned.",
            "challenge",
            "Added");
    assertThat(
            db.sql(
                "select turn, cause, bingo from turns where seat = 1 and kind in ('play', 'pass')"))
        .containsExactly("1,phony,missed", "4,challenge,");
    assertThat(db.rows("games stats --player me --columns phonies,let_stand,lost_challenges"))
        .containsExactly("1,0,1");
    assertThat(
            db.sql(
                "select count(*) > 0 from missed_words where seat = 1 and reason ="
                    + " 'lost_challenge'"))
        .containsExactly("true");
    assertThat(play(db, "challenge", "").out()).contains("This game has no challenges");
    db.run("play", "--challenge", "triple").refused("void, single, double, 5, 10");
  }

  @Test
  void aReviewCountsAPhonyLetStandAndAChallengeLostAndMakesTheirCards() {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("club", "english", "act", "cat", "ta", "ae", "et", "ow", "aew", "to");
    db.pipe(RECORD, "games", "import", "-").succeeded();
    db.after("games review --static");
    assertThat(
            db.sql(
                "select turn, opponent_error, opponent_loss > 0 from turns where opponent_error is"
                    + " not null"))
        .containsExactly("1,let_stand,true", "3,lost_challenge,true");
    assertThat(db.sql("select seat, let_stand, lost_challenges from seats"))
        .containsExactly("1,0,0", "2,1,1");
    assertThat(db.rows("games mistakes --player bob --cause challenge --columns player,move,best"))
        .containsExactlyInAnyOrder("bob,let 8G CTA stand,challenge", "bob,challenge 10H OW,accept");
    assertThat(db.rows("games mistakes --player ann --cause challenge")).isEmpty();
    assertThat(db.run("games mistakes --player bob --explain".split(" ")).out())
        .contains("The lexicon lacks CTA", "bob lost 5 points");
    assertThat(db.rows("games stats --player bob --by-cause --columns cause,mistakes"))
        .contains("challenge,2");
    db.after("study add --missed --player bob -l club");
    assertThat(db.sql("select question from cards")).containsExactlyInAnyOrder("act", "at", "aew");
    assertThat(db.run("games", "export", "1", "--format", "html").out())
        .contains("bob let this phony stand", "bob lost a challenge of this play");
  }

  @Test
  void anUpgradeFindsTheErrorsInGamesThatWereReviewedBefore() throws SQLException {
    TestDb db =
        TestDb.small(folder)
            .withLexicon("club", "english", "act", "cat", "ta", "ae", "et", "ow", "aew", "to");
    db.pipe(RECORD, "games", "import", "-").succeeded();
    String reviewed = db.after("games review --static").contents();
    db.tamper(
        "update turns set opponent_error = null, opponent_loss = null; update seats set let_stand ="
            + " 0, lost_challenges = 0; delete from missed_words where seat = 2");
    try (Database database = db.open()) {
      new Scope(database, null, Caller.SILENT)
          .write(
              tx -> {
                new GameWriteHook().upgrade(tx, 11);
                return true;
              });
    }
    assertThat(db.contents()).contains("lost_challenge").isEqualTo(reviewed);
  }

  @Test
  void aLevelThatKnowsNoWordOfItsLexiconStillPlaysToTheEnd() {
    TestDb db = TestDb.small(folder).withLexicon("fr", "french", "ouistiti");
    assertThat(db.rows("selfplay -l fr --games 2 --players 1,2 --challenge single --columns games"))
        .containsExactly("2", "2");
  }

  @Test
  void aGameThatWasDownloadedUnfinishedGoesOnWithItsSettings() throws IOException {
    Path game =
        Files.writeString(
            folder.resolve("page.gcg"),
            "#description rackql level=2 challenge=5 clock=3\n"
                + ">you: ACLORTY - +0 0\n"
                + ">rackql: CAT 8G CAT +10 10\n"
                + "#rack1 ACLORTY\n");
    assertThat(TestDb.small(folder).pipe("quit", "play", game.toString()).succeeded().out())
        .contains("at level 2, with english, 5-point challenge, 3:00 a side");
  }

  @Test
  void aPhonyHasNotStoodUntilTheGameGoesOn() {
    TestDb db = TestDb.small(folder).withLexicon("club", "english", "act", "cat", "ta", "ae", "et");
    for (int lines : List.of(2, 3)) {
      db.pipe(RECORD.lines().limit(lines).collect(joining("\n")) + "\n", "games", "import", "-")
          .succeeded();
      db.after("games review --static");
      assertThat(db.sql("select sum(let_stand) from seats"))
          .containsExactly(lines == 2 ? "0" : "1");
    }
  }

  @Test
  void theTimeOfEachTurnIsStoredAndALossOnTimeIsALoss() throws IOException {
    TestDb db = english();
    assertThat(play(db, "8H CAROL|quit", "--clock 25").out())
        .contains("25:00 a side", "Your move (25:00)", "Time: you ");
    Path saved = db.beside("-game-1.gcg");
    String slow =
        Files.readString(saved)
            .replaceFirst("Time: [\\d.]+ s", "Time: 1530.5 s")
            .replaceAll("#note Time so far.*\n", "");
    Files.writeString(saved, slow);
    assertThat(play(db, "quit", "").out()).contains("Your move (-0:31)");
    Files.writeString(saved, slow + "#note Time so far: 600.0 s\n");
    assertThat(play(db, "n", "").out()).contains("You lost on time.");
    assertThat(db.sql("select kind, score, time_taken, time_left from turns where seat = 1"))
        .containsExactly("play,16,1530.5,-30.5", "time_penalty,-100,,");
    assertThat(db.sql("select result, ending from seats join games on id = game order by seat"))
        .containsExactly("loss,time", "win,time");
    db.run("play", "--clock", "soon").refused("--clock takes the minutes");
  }

  @Test
  void theJudgeGivesOneVerdictAndNoHintOfWhichWordFailed() {
    TestDb db = TestDb.small(folder);
    assertThat(db.run("check", "--judge", "cat", "Qi").lines())
        .containsExactly("ACCEPTABLE", "Words: CAT QI", "Lexicon: english");
    assertThat(db.run("check", "--judge", "cat,tac"))
        .isEqualTo(new Outcome(1, "NOT ACCEPTABLE\nWords: CAT TAC\nLexicon: english\n", ""));
    assertThat(db.rows("check --judge cat")).containsExactly("ACCEPTABLE,CAT,english");
    db.run("check", "--judge", "cat", "c4t").refused("no letter");
    db.run("check").refused("no word");
    assertThat(db.pipe("cat\n\nquit\nc4t\nza qi\n", "check", "--judge").succeeded().out())
        .containsSubsequence(
            "Word judge for english",
            "\nACCEPTABLE",
            "NOT ACCEPTABLE\nWords: QUIT",
            "no letter",
            "\nACCEPTABLE\nWords: ZA QI");
  }
}
