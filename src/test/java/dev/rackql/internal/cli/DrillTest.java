package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.RenameLexicon;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.Season;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cards of the kind position. */
class DrillTest {
  private static final String GAME = ">bob: ATVVWWU 8G AT +4 4\n>me: DDDEILS 9F ID +8 8\n";

  @TempDir Path folder;
  private TestDb db;

  @BeforeEach
  void start() {
    db = Season.database(folder);
  }

  /** Makes the one card of me's mistake, and returns its best move. */
  private String addMistake() {
    db.pipe(GAME, "games", "import", "-").succeeded();
    db.after("games review --iterations 20 --seed 1", "study add --mistakes --player me");
    return db.sql("select best from puzzles").get(0);
  }

  private String quiz(String typed) {
    return db.pipe(typed, "study").succeeded().out().replaceAll("\\s+", " ");
  }

  private List<String> grades() {
    return db.sql("select grade from answers order by id");
  }

  @Test
  void aMistakeBecomesOneCardThatJoinsItsPuzzleAndItsTurn() {
    addMistake();
    assertThat(
            db.sql(
                "select c.kind, c.deck, p.margin > 0, p.best = t.best, p.cgp = t.cgp from cards c"
                    + " join puzzles p using (lexicon, question) join turns t on t.game = p.game"
                    + " and t.turn = p.turn"))
        .containsExactly("position,mistakes,true,true,true");
    assertThat(db.run("study add --mistakes --player me".split(" ")).err())
        .contains("Left alone: 1 card");
    db.after("games delete 1");
    assertThat(db.sql("select game is null from puzzles")).containsExactly("true");
  }

  @Test
  void slipsAreNotCountedHintsLowerTheGradeAndARepeatSaysSo() {
    String best = addMistake();
    assertThat(
            quiz(
                "1A DID\n8H ZOO\nhello\n9F ID\n9H DDS\nhint\nhint\nhint\nhint\n"
                    + best
                    + "\nhint\n"
                    + best
                    + "\n"))
        .containsSubsequence(
            "A new position from game 1, turn 2.",
            "Rack: DDDEILS",
            "must touch a tile",
            "H8 holds T",
            "Give a square",
            "Wrong. The best move is " + best,
            "yours 9F ID",
            "A repeat: you have answered this position from game 1, turn 2, once.",
            "not in the lexicon, so the turn was lost.",
            "The best move scores",
            "It runs down, from " + best.split(" ", 2)[0],
            "It lays",
            "no more hints",
            "Right, with 3 hints",
            "3 times",
            "Right, with 1 hint");
    assertThat(grades()).containsExactly("again", "again", "again", "hard");
    assertThat(db.sql("select typed from answers order by id")).startsWith("9F ID").endsWith(best);
  }

  @Test
  void aCardThatIsLeftAfterAHintIsAMissUnlessThatIsUndone() {
    addMistake();
    quiz("hint\nundo\nquit\n");
    assertThat(grades()).isEmpty();
    quiz("hint\nhint\nquit\n");
    assertThat(grades()).containsExactly("again");
  }

  @Test
  void anAnswerThatIsOnlyInTheJournalCounts() {
    addMistake();
    String question = db.sql("select question from cards").get(0);
    db.withUnfolded(question.toUpperCase(Locale.ROOT));
    assertThat(db.beside(".journal")).content().contains("position", question);
    assertThat(db.sql("select right_answers, due > now() from cards")).containsExactly("1,true");
  }

  @Test
  void aMoveAsGoodAsTheBestIsRight() {
    db.pipe(">me: AEINRST 8G AT +4 4", "games", "import", "-").succeeded();
    db.after("games review --iterations 20 --seed 1", "study add --mistakes");
    String[] best = db.sql("select best from puzzles").get(0).split(" ", 2);
    assertThat(best[1]).hasSize(7);
    String down = best[0].replaceFirst("8(.)", "H" + (best[0].charAt(1) - 'A' + 1)) + " " + best[1];
    assertThat(quiz(down + "\n")).contains("Right: " + down + " for 66 is about as good as");
    assertThat(grades()).containsExactly("good");
  }

  @Test
  void aReviewThatALongerSearchOverturnsMakesNoCardAndIsNotSearchedAgain() throws SQLException {
    db.pipe(GAME, "games", "import", "-").succeeded();
    db.after("games review --static");
    db.tamper("update turns set best_spelt = 'pass' where turn = 2");
    String[] add = "study add --mistakes --player me".split(" ");
    assertThat(db.run(add).succeeded().err())
        .contains("No card was added", "1 mistake that a longer search did not confirm");
    assertThat(db.run(add).succeeded().err()).contains("no such mistake");
    db.after("games review --static --again");
    assertThat(db.run(add).succeeded().err()).contains("Added 1 card");
  }

  @Test
  void aChangeOfWordsRechecksTheAnswer() {
    String best = addMistake();
    String word = db.sql("select word from puzzles").get(0);
    quiz(best + "\n");
    db.after("lexicon edit english --add zzzzz");
    assertThat(db.sql("select best, due > now() from cards join puzzles using (question)"))
        .containsExactly(best + ",true");

    assertThat(db.run("lexicon", "edit", "english", "--remove", word).succeeded().err())
        .contains("Due now");
    assertThat(db.sql("select word from puzzles where best is not null"))
        .hasSize(1)
        .doesNotContain(word);
    assertThat(quiz(best + "\n")).contains("not in the lexicon");
  }

  @Test
  void aCardTakesItsPuzzleAlongThroughMovesMergesAndUndo() {
    TestDb other = db.copyTo(folder.resolve("other.mv.db"));
    other.pipe(">x: ACTEEEE 8G CAT +10 10", "games", "import", "-").succeeded();
    String best = addMistake();
    quiz(best + "\n");
    other.after("data merge " + db.file());
    String merged = other.contents();
    assertThat(
            other.sql(
                "select best, game, turn, right_answers, set_aside from puzzles join cards using"
                    + " (question)"))
        .containsExactly(best + ",2,2,1,false");
    assertThat(other.after("data merge " + db.file()).contents()).isEqualTo(merged);

    db.withLexicon("es", "spanish", "al").after("study move --to es");
    assertThat(
            db.sql(
                "select p.lexicon, best is null, set_aside from puzzles p join cards using"
                    + " (question)"))
        .containsExactly("es,true,true");
    db.after("study move -l es --to english");
    try (Database database = db.open()) {
      new RenameLexicon("english", "mine").run(new Scope(database, null, Caller.SILENT));
    }
    assertThat(
            db.sql(
                "select p.lexicon, set_aside, right_answers from puzzles p join cards using"
                    + " (question)"))
        .containsExactly("mine,false,1");

    String before = db.contents();
    assertThat(db.run("study remove --length 2".split(" ")).err()).contains("Removed 0 cards");
    db.after("study remove --kind position");
    assertThat(db.sql("table puzzles")).isEmpty();
    assertThat(db.after("data undo").contents()).isEqualTo(before);
  }

  @Slow
  @Test
  void selfPlayMakesPuzzlesOnTheWordsThatAreAskedFor() {
    TestDb twin = db.copyTo(folder.resolve("twin.mv.db"));
    String add = "study add --puzzles 3 --length 7 --limit 40 --seed 5";
    db.after(add);
    assertThat(db.sql("select distinct word from puzzles where margin >= 5 and game is null"))
        .hasSize(3)
        .isSubsetOf(db.words("find --length 7 --sort probability --limit 40"));
    assertThat(twin.after(add).sql("table puzzles")).isEqualTo(db.sql("table puzzles"));
    for (String row : db.sql("select cgp, best from puzzles")) {
      String[] cells = row.split(",", 2);
      assertThat(
              db.rows(
                  "analyze",
                  cells[0],
                  "--iterations",
                  "300",
                  "--seed",
                  "9",
                  "--limit",
                  "1",
                  "--columns",
                  "square,word"))
          .containsExactly(cells[1].replace(' ', ','));
    }
  }

  @Test
  void theWordsOfADeckComeUpHoweverRareTheyAre() {
    db.after(
        "study add dallied --anagram --deck rare",
        "study add --puzzles 2 --from-deck rare --seed 1 --deck drill");
    assertThat(db.sql("select distinct alphagram from puzzles join words using (word)"))
        .containsExactly("addeill");
    assertThat(db.sql("select count(*) from cards where deck = 'drill'")).containsExactly("2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          study add --puzzles 0 | --puzzles must be from 1
          study add --puzzles 2 --mistakes | Choose one of
          study add --puzzles 2 --starts qqq | No word matches
          study add --puzzles 2 --kind hooks | the kind position
          study add --puzzles 2 --from-deck none | There is no deck
          study add --kind position | make cards of positions
          study add --cause word | goes with --mistakes
          """)
  void slipsAreRefused(String line, String message) {
    db.run(line.split(" ")).refused(message);
  }
}
