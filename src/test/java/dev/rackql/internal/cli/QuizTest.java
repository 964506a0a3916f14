package dev.rackql.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The quiz in the terminal. */
class QuizTest {
  @TempDir Path folder;
  TestDb db;

  @BeforeEach
  void addThreeCards() {
    db = TestDb.small(folder);
    db.withLexicon("english", "english", "act\tdeed", "cat\ta pet", "cats", "scat", "quit", "at");
    db.run("study add --length 3- --sort word".split(" ")).succeeded();
  }

  /** The lines are given with a | after each. */
  private String quiz(String lines, String... options) {
    String[] command = Stream.concat(Stream.of("study"), Stream.of(options)).toArray(String[]::new);
    return db.pipe(lines.replace('|', '\n'), command).succeeded().out();
  }

  private List<String> answers() {
    return db.sql("select question, grade, typed from answers order by id");
  }

  @Test
  void typingEveryAnswerIsGoodAndShowsThemWithHooksAndDefinitions() {
    assertThat(quiz("CAT|cat|c4t|act|scat, cats|quit|"))
        .containsSubsequence(
            "ACT  2 words  (main; 0 due, 0 missed, 3 new)",
            "1 of 2",
            "You have typed CAT already",
            "ignored",
            "✓   ACT    deed\n  ✓ s CAT s  a pet\n  ACT: good, due in 2 days.",
            "IQTU  1 word",
            "Right: 3 of 3 answers. Nothing is due until");
    assertThat(answers())
        .containsExactly("act,good,cat act", "acst,good,scat cats", "iqtu,good,quit");
    assertThat(quiz("")).startsWith("Nothing is due until");
  }

  @Test
  void withTheCountHiddenOnlyThePlayerSaysWhenACardIsDone() {
    assertThat(quiz("cat|act||cats||", "--hide-count", "--new", "2", "--timer", "600"))
        .containsSubsequence(
            "ACT  ? words", "600 s>", "1 so far", "2 so far", "ACT: good", "ACST: again")
        .doesNotContain("of 2\n", "2 words");
    db.run("study", "--timer", "0").refused("--timer must be from 1");
  }

  @Test
  void aWordThatIsNoAnswerIsCalledOutAndTheCardComesBack() {
    assertThat(quiz("tac at|cat act|cats||act cat|scat cats|", "--new", "2"))
        .containsSubsequence(
            "TAC is not a word.",
            "AT does not fit this card's tiles",
            "ACT: again",
            "✓  CATS",
            "✗  SCAT");
    assertThat(answers())
        .containsExactly(
            "act,again,tac cat act", "acst,again,cats", "act,good,act cat", "acst,good,scat cats");
  }

  @Test
  void textThatDoesNotUseTheTilesIsATypoAndNoMiss() {
    assertThat(quiz("cst catt at|cat act|cat|quit|"))
        .containsSubsequence(
            "CST does not fit", "CATT does not fit", "ACT: good", "CAT does not fit");
    assertThat(answers()).containsExactly("act,good,cat act");
  }

  @Test
  void afterASlipAGradeOrAnUndoIsForThePresentCard() {
    quiz("cat act|tacs|undo|cats stac|2|quiy|4|");
    assertThat(answers()).containsExactly("act,good,cat act", "acst,hard,cats stac", "iqtu,easy,");
  }

  @Test
  void aLexiconWithNoCardsSaysWhereTheyAre() {
    db.withLexicon("club", "english", "cat");
    for (String line :
        List.of("study -l club", "study stats -l club", "study due --deck main -l club")) {
      assertThat(db.run(line.split(" ")).err())
          .contains("You have 3 cards in english. Add -l english");
    }
    assertThat(db.run("study", "stats").err()).isEmpty();
  }

  @Test
  void aPlayerWhoOnlyThinksGivesTheGrade() {
    quiz("|what|4|||exit|");
    assertThat(answers()).containsExactly("act,easy,", "acst,again,");
  }

  @Test
  void theLastGradeCanBeChangedAndAnswersUndone() {
    String said = quiz("undo|cat act|cats|2|scat|undo|undo|tca||easy|/quit|", "--order", "vowels");
    assertThat(said)
        .containsSubsequence(
            "no answer yet", "ACT: hard", "ACST: good", "Undone", "ACT  2", "3 new");
    assertThat(answers()).containsExactly("act,easy,tca");
  }

  @Test
  void leavingACardCountsOnlyIfAWrongWordWasTyped() {
    quiz("cat|");
    assertThat(answers()).isEmpty();
    quiz("tca|");
    assertThat(answers()).containsExactly("act,again,tca");
  }

  @Test
  void hooksAreTypedAsWordsOrAsLetters() {
    db.run("study add --pattern ?a? --kind hooks --deck hooks".split(" ")).succeeded();
    db.run("study add quit --anagram --kind hooks --deck hooks".split(" ")).succeeded();
    assertThat(quiz("s|ctas catss cat|s-|cats|||", "--deck", "hooks", "--order", "shuffled"))
        .containsSubsequence(
            "CAT  2 words by hooks",
            "which end: s- or -s",
            "CTAS does not fit",
            "CATSS does not fit",
            "CAT does not fit",
            "QUIT  0 words",
            "takes no hook",
            "for good");
    assertThat(answers()).containsExactly("cat,good,scat cats", "quit,good,");
  }

  @Test
  void tilesLieAsAskedAndADigraphIsOne() {
    db.withLexicon("es", "spanish", "chile").run("study", "add", "-l", "es").succeeded();
    assertThat(quiz("", "-l", "es")).contains("[CH]EIL  1 word");
    assertThat(quiz("chíle|", "-l", "es", "--order", "vowels")).contains("EI[CH]L  1", ": good");
  }
}
