package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several records of one game are one game. */
class SameGameTest {
  private static final List<String> LINES =
      List.of(
          ">ann: ACTXYZQ 8G CAT +10 10",
          ">bob: SABEFGH 8G ...S +6 6",
          ">ann: XYZQIIU -ZQ +0 10",
          ">bob: ABEFGHT H7 B.T +5 11");

  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void start() {
    db = TestDb.small(folder);
  }

  private static String first(int turns) {
    return String.join("\n", LINES.subList(0, turns)) + "\n";
  }

  private String store(String text) {
    return db.pipe(text, "games", "import", "-").succeeded().err();
  }

  private List<String> games() {
    return db.sql(
        "select game, count(*), count(judged_with) from turns group by game order by game");
  }

  @Test
  void theWholeRecordReplacesAnEarlySaveAndKeepsItsReviewsAndNotes() {
    store(first(2) + "#note A hook.");
    db.run("games", "review", "--static").succeeded();
    assertThat(store("#player1 bob Bob\n#player2 ann Ann\n" + first(4)))
        .contains("Replaced", "is game 1");
    assertThat(games()).containsExactly("1,4,2");
    assertThat(db.sql("select seat, note from turns where note is not null"))
        .containsExactly("1,A hook.");
    assertThat(db.sql("select player, score, reviewed from seats order by seat"))
        .containsExactly("bob,11,1", "ann,10,1");
    assertThat(db.run("games", "export", "1").out()).contains("+6 6\n#note A hook.");
    assertThat(store(first(3))).contains("Stored already");
    assertThat(games()).containsExactly("1,4,2");
  }

  @Test
  void aSaveOfTheFirstTurnNeedNotNameTheOpponent() {
    store(first(1));
    store(first(3));
    assertThat(store(first(1))).contains("Stored already");
    store(first(3).replace("bob", "cy"));
    assertThat(db.rows("games list --columns id,player2")).containsExactly("1,bob", "2,cy");
  }

  @Test
  void aFullerRecordKeepsTheBoardThatWasChosen() {
    String save = ">ann: AEIQRST 8G QI +11 11\n>bob: AEIOUNT - +0 0\n";
    db.pipe(save, "games", "import", "-", "--board", "wwf").succeeded();
    db.run("games", "review", "--static").succeeded();
    assertThat(store(save + ">ann: AERSTOO - +0 11")).doesNotContain("Warning");
    assertThat(db.sql("select score1 from games")).containsExactly("11");
    assertThat(games()).containsExactly("1,3,2");
  }

  @Test
  void aPlayThatTurnsOutToBeWithdrawnIsReviewedAgain() {
    store(first(2));
    db.run("games", "review", "--static").succeeded();
    store(first(2) + ">bob: SABEFGH -- -6 0");
    assertThat(games()).containsExactly("1,3,1");
  }

  @Test
  void aRecordWithTheRacksReplacesOneWithout() {
    store(first(4).replace("SABEFGH", "S").replace("ABEFGHT", "BT").replace("-ZQ", "-2"));
    store(first(4));
    assertThat(db.sql("select game, rack from turns where seat = 2 order by turn"))
        .containsExactly("1,SABEFGH", "1,ABEFGHT");
  }

  @Test
  void anotherRecordMayTellTheLexicon() {
    for (int turns : List.of(2, 4)) {
      db.run("games", "delete", "--all");
      store(first(3));
      db.run("games", "review", "--static").succeeded();
      assertThat(store("#lexicon CSW21\n" + first(turns)))
          .contains("was played with CSW21", "--for CSW21");
      assertThat(db.sql("select distinct method from turns"))
          .containsExactly("not judged: needs CSW21");
    }
    assertThat(store("#lexicon NWL2023\n" + first(4)))
        .contains("names the lexicon NWL2023", "keeps CSW21");
  }

  @Test
  void whatAReplayAddsAtTheEndMakesNoRecordFuller() {
    String passes = ">ann: QZJXKVV - +0 0\n>bob: AEIOUNT - +0 0\n".repeat(3);
    store(passes + ">bob: AEIOUNT (AEIOUNT) -7 -7\n>ann: QZJXKVV (QZJXKVV) -49 -49");
    assertThat(store(passes)).contains("Stored already");
  }

  @Test
  void gamesThatOnlyBeginAlikeStayApart() {
    store(first(3));
    store(first(3).replace("-ZQ", "-UX"));
    store(first(3).replace("ACTXYZQ", "ACTXYZU").replace("XYZQIIU -ZQ", "XYZUIIU -ZU"));
    store("ann: 8G QI");
    store("ann: 8G QI\nbob: 9G IT");
    assertThat(games()).hasSize(5);
  }

  @Test
  void aListOfPlaysIsTheSameGameAsItsExport() {
    store("Ann Lee: 8G QI\nBob: pass");
    assertThat(store(db.run("games", "export", "1").succeeded().out())).contains("Stored already");
  }

  @Test
  void recordsThatAMergeShowsToBeOfOneGameCountOnce() {
    store(first(2).replace("ann", "asmith"));
    store(first(4));
    assertThat(db.run("games", "merge", "ann", "asmith").succeeded().err())
        .contains("Game 1 is another record");
    assertThat(db.rows("games stats --columns player,games")).containsExactly("ann,1", "bob,1");
    assertThat(db.sql("table repeated_games")).containsExactly("1,2");
    db.run("games", "delete", "2").succeeded();
    assertThat(db.rows("games stats --columns player,games")).containsExactly("ann,1", "bob,1");
  }
}
