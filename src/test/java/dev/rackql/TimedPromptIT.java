package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.output.Ansi;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Shared;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prompts that give up waiting, on a real terminal. */
class TimedPromptIT {
  @TempDir Path folder;

  private static Launch onTerminal(TestDb db, String command) {
    String terminal = " -qfec 'stty cols 100 rows 40; exec \"$RACKQL\" " + command + "' /dev/null";
    return Launch.shell(db, "TERM=xterm exec " + Shared.program("script") + terminal);
  }

  @Slow
  @Test
  void theJudgeClearsItsScreenAndKeepsWhatWasBegunMeanwhile() throws Exception {
    Launch judge = onTerminal(TestDb.small(folder), "check --judge");
    judge.await("Words: ");
    judge.type("qi\r");
    judge.await("Next play: ");
    judge.type("tac ");
    assertThat(judge.await("Words: tac"))
        .containsSubsequence("Words: QI", Ansi.CLEAR_ALL, "Words: tac");
    judge.type("cat\r");
    judge.await("Words: TAC CAT");
    judge.type("\u0003");
    assertThat(judge.finish().succeeded().out()).contains("NOT ACCEPTABLE");
  }

  @Test
  void aQuizShowsTheAnswersWhenTheTimeIsUpAndStillSavesThem() throws Exception {
    TestDb db = TestDb.small(folder).after("study add act --anagram");
    Launch quiz = onTerminal(db, "study --timer 3");
    quiz.await(" s> ");
    quiz.type("cat\rac");
    assertThat(quiz.await("comes back soon")).contains("The time is up.");
    quiz.type("\u0004");
    quiz.finish().succeeded();
    assertThat(db.sql("select grade, typed from answers")).containsExactly("again,cat");
  }
}
