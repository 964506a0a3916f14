package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Residence;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** While a resident is running, commands do just what they do without it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It looks into processes through /proc")
class ResidentIT {
  @TempDir static Path folder;
  private static TestDb db;
  private static Residence home;
  private ProcessHandle resident;

  @BeforeAll
  static void moveIn() throws IOException {
    db = TestDb.small(folder);
    db.run("sql", "--write", "create sequence numbers").succeeded();
    TestDb.small(folder.resolve("sub")).withLexicon("other", "english", "tact", "tat");
    Files.writeString(folder.resolve("sub/list.txt"), "cat\nscat\n");
    Files.writeString(folder.resolve("sub/8H CAT"), "8G BAT\n");
    Files.writeString(folder.resolve("sub/racks"), "cat\n1\nqi\n");
    Files.writeString(folder.resolve("sub/one.sql"), "select count(*) from words");
    home = new Residence(folder);
  }

  @BeforeEach
  void start() {
    resident = home.start(db);
  }

  @AfterAll
  static void moveOut() {
    home.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$RACKQL check cat zzz",
        "$RACKQL find 'ż \\n%s\n' ''",
        "$RACKQL find tabs --anagram --sort commonness 2>&1",
        "$RACKQL find - <sub/racks 2>&1",
        "cat sub/one.sql | $RACKQL sql",
        "cd sub; $RACKQL --db test -l other find tact",
        "cd sub; RACKQL_DB=../test.mv.db $RACKQL find cats --in-file list.txt",
        "cd sub; $RACKQL moves '8H CAT' --rack s --show",
        "cd sub; $RACKQL sql --file missing.sql",
        "{ $RACKQL odds cat; cat; } <sub/racks >both; cat both",
        "$RACKQL sql 'select x from system_range(1, 1e9)' | head -2; echo ${PIPESTATUS[0]}",
        "$RACKQL find cat >/dev/full",
        "TERM=xterm script -qec '$RACKQL find cat; NO_COLOR=1 $RACKQL find at' /dev/null"
      })
  void itAnswersAsTheCommandItselfWould(String line) {
    assertThat(home.served(db, line)).isEqualTo(home.plain(db, line));
    assertThat(home.resident()).contains(resident);
  }

  @Test
  void noCommandLeavesAnythingForTheNext() {
    for (String line :
        List.of(
            "$RACKQL sql 'select next value for numbers = 1 as found'",
            "$RACKQL find cats --where 'set(@seen, coalesce(@seen, 0) + 1) < 5'")) {
      Outcome first = home.served(db, line).succeeded();
      assertThat(first.lines()).hasSizeGreaterThan(1);
      assertThat(home.served(db, line)).isEqualTo(first);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TZ=Asia/Tokyo $RACKQL sql 'select extract(timezone_hour from current_timestamp)' | grep -w"
            + " 9",
        "$RACKQL find cats --in-file <(echo scat) | grep scat",
        "$RACKQL find cats --in-file /dev/fd/8 8<sub/list.txt | grep scat",
        "$RACKQL find cat -o found.txt && grep act found.txt",
        "$RACKQL find 1 --debug 2>&1 | grep cli.Main",
        "{ yes at | head -300 | while read -r rack; do echo $rack; sleep 0.002; done; echo qi; }"
            + " | $RACKQL find - --format words | wc -l | grep -x 301"
      })
  void whatItCannotServeRunsThePlainWay(String line) {
    assertThat(home.shell(db, line).finish().exit()).isZero();
    assertThat(home.resident()).contains(resident);
    assertThat(folder.resolve("rackql/residents")).isDirectoryNotContaining("glob:**/input-*");
  }

  @Test
  void aProgramThatWaitsForEachAnswerGetsItAndHoldsNoOneUp() throws Exception {
    Launch talk = home.shell(db, "exec $RACKQL find - --format words");
    talk.type("za\n");
    talk.await("za");
    assertThat(home.served(db, "$RACKQL find qi").out()).contains("qi");
    talk.type("qi\n");
    assertThat(talk.finish()).isEqualTo(new Outcome(0, "za\nqi\n", ""));
  }

  @Test
  void inputThatComesAfterACommandHasEndedIsLeftForTheNext() throws Exception {
    String line = "$RACKQL find - --format words <&0 & echo $! >pid; wait; echo ended; cat";
    Launch talk = home.shell(db, line);
    talk.type("za\n");
    talk.await("za");
    home.shell(db, "kill $(cat pid)").finish().succeeded();
    talk.await("ended");
    talk.type("next\n");
    assertThat(talk.finish().out()).isEqualTo("za\nended\nnext\n");
  }

  @Test
  void aStoppedResidentIsPassedOver() {
    String line = "kill -STOP %1$s; timeout 60 $RACKQL find qi; kill -CONT %1$s";
    assertThat(home.shell(db, line.formatted(resident.pid())).finish().out()).contains("qi");
  }

  @Test
  void itSeesEveryWriteAndHoldsNoFileMeanwhile(@TempDir Path other) throws Exception {
    TestDb changing = TestDb.studying(other);
    assertThat(home.served(changing, "$RACKQL check tact").exit()).isEqualTo(1);
    changing.after("lexicon edit english --add tact");
    assertThat(home.served(changing, "$RACKQL check tact").exit()).isZero();

    String answers = "$RACKQL sql 'select count(*) as answers from answers' --format csv";
    changing.withUnfolded("act");
    assertThat(home.shell(changing, answers).finish().out()).isEqualTo("answers\n1\n");
    assertThat(home.served(changing, answers).out()).isEqualTo("answers\n1\n");

    // A program that writes in place needs the file to itself.
    changing.tamper("delete from english.words where word = 'tact'");
    assertThat(home.served(changing, "$RACKQL check tact").err()).contains("damaged");
  }

  @Test
  void twentyCommandsAtOnceAreAllAnswered() {
    String line =
        "for n in $(seq 20); do $RACKQL sql \"select 'n$n' as x\" >at-once-$n & done; wait";
    home.shell(db, line).finish().succeeded();
    for (int n = 1; n <= 20; n++) {
      assertThat(folder.resolve("at-once-" + n)).hasContent("x\nn" + n);
    }
    assertThat(home.resident()).contains(resident);
  }

  @Test
  void onlyItsOwnerCanReachIt() throws IOException {
    Path room = home.rooms().get(0);
    assertThat(Stream.of(room, room.resolve("calls"), room.resolve("replies")))
        .allSatisfy(
            path ->
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                    .endsWith("------"));
    assertThat(home.plain(db, "ls -l /proc/" + resident.pid() + "/fd").out())
        .contains("calls")
        .doesNotContain(".mv.db");
    assertThat(Path.of("/proc/" + resident.pid() + "/cwd").toRealPath()).isEqualTo(Path.of("/"));
  }
}
