package dev.rackql.internal.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenameLexiconTest {
  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void studyAList() {
    db =
        TestDb.small(folder)
            .withLexicon("club", "english", "cat\tpet", "act", "qi", "za")
            .after(
                "lexicon use club",
                "study add",
                "study answer act good",
                "study answer az again",
                "study remove --length 2 --starts z");
  }

  private void rename(String name, String to) {
    try (Database database = db.open()) {
      new RenameLexicon(name, to).run(new Scope(database, null, Caller.SILENT));
    }
  }

  private void storeGame(String pragma, String nick) {
    db.pipe(
            "#player1 %s\n#player2 b\n%s\n>%s: ACT 8G CAT +10 10\n".formatted(nick, pragma, nick),
            "games",
            "import",
            "-")
        .succeeded();
  }

  @Test
  void everythingFollowsAndAnUndoBringsItBack() {
    storeGame("#lexicon club", "a");
    storeGame("", "c");
    storeGame("#lexicon NWL2023", "d");
    db.after("games lexicon club --for NWL2023", "games review --static");
    String before = db.contents();
    rename("club", "Dojo");
    // The records themselves stay as they were written.
    assertThat(db.contents().replaceAll("[ -]+", " "))
        .isEqualTo(before.replaceAll("(?<!#lexicon )club", "dojo").replaceAll("[ -]+", " "));
    assertThat(db.sql("select definition from words where word = 'cat'")).containsExactly("pet");
    db.after("data undo");
    assertThat(db.contents()).isEqualTo(before);
  }

  @Test
  void anAnswerGivenSinceSurvivesTheUndo() {
    rename("club", "dojo");
    db.after("study answer iq hard", "data undo");
    assertThat(db.sql("select name from lexicons order by 1")).containsExactly("club", "english");
    assertThat(db.sql("select lexicon, question, grade from answers order by 2"))
        .containsExactly("club,act,good", "club,az,again", "club,iq,hard");
  }

  @Test
  void gamesThatNameTheNewNameAreReviewedAgainWithoutAStandIn() {
    storeGame("#lexicon NWL2023", "a");
    db.after("games lexicon club --for NWL2023", "games review --static");
    rename("club", "NWL2023");
    assertThat(db.sql("select count(*) from stand_ins")).containsExactly("0");
    db.after("games review --static");
    assertThat(db.sql("select g.lexicon, judged_with from games g, turns"))
        .containsExactly("nwl2023,nwl2023");
  }

  @Test
  void whatCannotBeRenamedStaysAsItIs() {
    db.run("sql", "--write", "create view mine as select word from club.words").succeeded();
    String before = db.contents();
    assertThatThrownBy(() -> rename("club", "english")).hasMessageContaining("already");
    assertThatThrownBy(() -> rename("club", "my list")).hasMessageContaining("cannot name");
    assertThatThrownBy(() -> rename("english", "enable")).hasMessageContaining("bundled");
    assertThatThrownBy(() -> rename("club", "dojo")).hasMessageContaining("mine");
    assertThat(db.contents()).isEqualTo(before);
  }
}
