package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Study in real processes that get killed, run out of disk, and hold a terminal. */
class StudyIT {
  @TempDir Path folder;

  /** The benchmark does the same with 200 kills. */
  @Test
  void aFullDiskLosesNoAnswerThatWasAcknowledged() throws IOException, InterruptedException {
    TestDb db = TestDb.studying(folder);
    Launch script = Launch.shell(db, "ulimit -f 1; exec \"$RACKQL\" study answer -");
    script.type("act good\nat good\n");
    script.await("at good due");
    script.type("iq good\n".repeat(20));
    Outcome outcome = script.finish();
    assertThat(outcome.err()).contains("File too large", "not saved", "safe in the journal");
    assertThat(outcome.exit()).isEqualTo(3);
    assertThat(outcome.out()).hasLineCount(2);
    assertThat(db.sql("select question from answers")).containsExactly("act", "at");
  }

  @Test
  void aQuizOnATerminalGoesByTheLocalDayAndFoldsWhenItIsClosed() throws Exception {
    TestDb db = TestDb.studying(folder);
    String terminal = " -qfec 'stty cols 100 rows 40; exec \"$RACKQL\" study' /dev/null";
    Launch quiz =
        Launch.shell(db, "TZ=Asia/Kolkata TERM=xterm exec " + Shared.program("script") + terminal);
    quiz.await("7 new");
    quiz.type("\r");
    quiz.await("Enter for again");
    quiz.type("4\r");
    quiz.await("6 new");
    assertThat(folder.resolve("test.journal")).exists();
    quiz.process().children().forEach(ProcessHandle::destroy);
    quiz.finish();
    assertThat(folder.resolve("test.journal")).doesNotExist();
    assertThat(db.sql("select due from cards where due is not null"))
        .singleElement()
        .asString()
        .endsWith("T04:00:00+05:30");
  }

  @Test
  void aCardIsDueAtFourByTheClockThoughSummerTimeBeginsOrEndsMeanwhile() {
    TestDb db = TestDb.studying(folder);
    String answers =
        "printf 'act good 2026-03-28T12:00\\n"
            + "at good 2026-10-24T12:00' | \"$RACKQL\" study answer -";
    assertThat(
            Launch.shell(
                    db,
                    "export TZ=Europe/Berlin; "
                        + answers
                        + "; \"$RACKQL\" study due --at 2026-10-26T03:59 --format csv")
                .finish()
                .lines())
        .containsExactly(
            "act good due 2026-03-30T04:00:00+02:00",
            "at good due 2026-10-26T04:00:00+01:00",
            "deck,kind,question,due",
            "main,anagrams,act,2026-03-30T04:00:00+02:00");
  }
}
