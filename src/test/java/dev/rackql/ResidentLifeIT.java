package dev.rackql;

import static dev.rackql.testing.Residence.await;
import static dev.rackql.testing.Residence.isRunning;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Residence;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How a resident starts, and how a command fares when it ends. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It looks into processes through /proc")
class ResidentLifeIT {
  private static final String RUNAWAY =
      "$RACKQL sql \"select 1; select regexp_like(repeat('a', 60), '(.*a){20}b')\"";

  @TempDir Path folder;
  private TestDb db;
  private Residence home;

  @BeforeEach
  void moveIn() {
    db = TestDb.small(folder);
    home = new Residence(folder);
  }

  @AfterEach
  void moveOut() {
    home.close();
  }

  @Test
  void aTerminalStartsItAndAScriptDoesNotAndItEndsWhenIdle() {
    home.shell(db, "$RACKQL find cat").finish().succeeded();
    assertThat(folder.resolve("rackql/residents")).doesNotExist();
    assertThat(home.shell(db, "RACKQL_RESIDENT=soon $RACKQL find cat").finish())
        .isEqualTo(
            new Outcome(
                2, "", "RACKQL_RESIDENT is a whole number of seconds, or 0 for no resident.\n"));

    // Each pipe would keep cat waiting if the resident held it.
    String typed = "{ $RACKQL find cat >/dev/tty; } 2>&1 3>&1 200>&1 | cat; sleep 0.2";
    home.shell(db, "SHELL=/bin/bash script -qec '" + typed + "' /dev/null").finish().succeeded();
    await(() -> home.resident().isPresent());
    ProcessHandle resident = home.resident().orElseThrow();
    assertThat(home.served(db, "RACKQL_RESIDENT=0 $RACKQL find cat").exit()).isNotZero();
    home.served(db, "RACKQL_RESIDENT=1 $RACKQL find cat").succeeded();
    await(() -> !isRunning(resident));
    assertThat(home.rooms()).isEmpty();
  }

  /**
   * The reader takes one byte, and the resident is killed while it waits for the rest to be read.
   */
  private Outcome killedWhilePrinting(String command) {
    String kill = "head -c 1; kill -9 " + home.start(db).pid() + "; cat";
    return home.shell(db, "set -o pipefail; " + command + " | { " + kill + "; } | cksum").finish();
  }

  @Slow
  @Test
  void aCommandOutlivesItsResidentUnlessItsAnswerWouldChange() {
    String racks = "printf 'acts\\n%.0s' {1..3000} | $RACKQL find -";
    assertThat(killedWhilePrinting(racks)).isEqualTo(home.plain(db, racks + " | cksum"));
    assertThat(home.rooms()).as("the room that was left behind").hasSize(1);

    Outcome random = killedWhilePrinting("$RACKQL sql 'select rand() from system_range(1, 99999)'");
    assertThat(random.exit()).isEqualTo(3);
    assertThat(random.err()).startsWith("The answer was cut short");
    assertThat(home.rooms()).as("only the later room").hasSize(1);
  }

  @Test
  void aRunawayEndsItWhetherByCtrlCOrByTimeout() throws Exception {
    ProcessHandle interrupted = home.start(db);
    Launch runaway = home.shell(db, "exec env --default-signal=INT " + RUNAWAY);
    await(() -> Files.exists(home.rooms().get(0).resolve("claim")));
    assertThat(home.shell(db, "$RACKQL find qi").finish().succeeded().out()).contains("qi");
    home.shell(db, "kill -INT " + runaway.process().pid()).finish().succeeded();
    assertThat(runaway.finish()).isEqualTo(new Outcome(130, "", ""));
    await(() -> !isRunning(interrupted));

    ProcessHandle timedOut = home.start(db);
    Outcome late = home.served(db, RUNAWAY + " --timeout 0.5");
    assertThat(late.exit()).isEqualTo(2);
    assertThat(late.err()).isEqualTo("The query timed out after 0.5 s.\n");
    await(() -> !isRunning(timedOut));
  }

  @Test
  void aQueryThatNeedsMoreMemoryGetsIt() {
    ProcessHandle resident = home.start(db);
    String greedy =
        "$RACKQL sql \"select length(repeat(word, 150000000)) as n from words limit 1\"";
    assertThat(home.shell(db, greedy + " --format csv").finish())
        .isEqualTo(new Outcome(0, "n\n300000000\n", ""));
    assertThat(isRunning(resident)).isFalse();
  }

  @Test
  void aNewJarEndsIt() throws IOException {
    Path lib = Files.createDirectories(folder.resolve("lib"));
    Files.createSymbolicLink(lib.resolve("launcher"), Path.of("src/launcher").toAbsolutePath());
    Path jar = Files.copy(Path.of("target/rackql.jar"), lib.resolve("rackql.jar"));
    Path launcher = Files.createDirectories(folder.resolve("bin")).resolve("rackql");
    Files.copy(Path.of("src/launcher/rackql"), launcher);
    // With this lock held, the launcher spends no time on a class archive.
    Files.createSymbolicLink(
        Files.createDirectories(folder.resolve("rackql")).resolve("lock"),
        Path.of(String.valueOf(ProcessHandle.current().pid())));
    home = new Residence(folder, launcher.toString());
    ProcessHandle resident = home.start(db);
    home.served(db, "$RACKQL find cat").succeeded();

    Files.writeString(jar, "another release");
    assertThat(home.shell(db, "$RACKQL find cat").finish().err()).contains("cli.Main");
    await(() -> !isRunning(resident));
  }
}
