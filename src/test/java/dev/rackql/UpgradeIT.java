package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Upgrades in real processes that race, get killed, and cannot write. */
class UpgradeIT {
  @TempDir Path folder;
  TestDb db;
  byte[] old;

  @BeforeEach
  void unpack() throws IOException {
    db = TestDb.ofFirstRelease(Files.createDirectory(folder.resolve("data")));
    old = Files.readAllBytes(db.file());
  }

  private void assertUpgradedWithOneBackup() {
    assertThat(db.sql("table ambiguous")).containsExactly("cat,mine", "qi,also mine");
    assertThat(db.file().getParent().toFile().list())
        .filteredOn(name -> !name.equals("old.states"))
        .containsExactlyInAnyOrder("old.mv.db", "old.lock", "old-before-upgrade.mv.db");
    assertThat(db.file().resolveSibling("old-before-upgrade.mv.db")).hasBinaryContent(old);
  }

  @Test
  void aKillAtAnyStageLeavesTheOldFile() throws IOException, InterruptedException {
    for (String stage :
        List.of("Upgrading the tables", "Reading english", "Keeping the old file")) {
      Launch upgrade = Launch.shell(db, Launch.WATCHED + "\"$RACKQL\" find cat");
      upgrade.await(stage);
      upgrade.process().destroyForcibly().waitFor();
      // The last stage is short, and the kill may come after it.
      if (!stage.startsWith("Keeping")) {
        assertThat(db.file()).as(stage).hasBinaryContent(old);
      }
    }
    assertUpgradedWithOneBackup();
  }

  @Test
  void ofSeveralProcessesOneUpgradesAndAllSucceed() {
    List<Launch> all =
        List.of(
            Launch.rackql(db, "find", "cat"),
            Launch.rackql(db, "sql", "table ambiguous"),
            Launch.rackql(db, "lexicon", "edit", "english", "--add", "ta"));
    assertThat(all.stream().map(each -> each.finish().succeeded().err()))
        .filteredOn(said -> said.contains("Upgrading"))
        .hasSize(1);
    db.run("check", "ta", "-l", "english").succeeded();
    assertUpgradedWithOneBackup();
  }

  @Test
  void aFullDiskLeavesTheOldFile() {
    Launch.shell(db, "ulimit -f " + (old.length / 1024 + 8) + "; \"$RACKQL\" find cat")
        .finish()
        .failedWith(3, "File too large", "Nothing was changed");
    assertThat(db.file()).hasBinaryContent(old);
    assertUpgradedWithOneBackup();
  }

  @Test
  void aFileInAReadOnlyFolderIsReadThroughOneCopy() throws IOException {
    Files.copy(Path.of("target/rackql.jar"), folder.resolve("rackql.jar"));
    Launch.shell(
            db,
            "cd '"
                + folder
                + "' && mkdir -m 777 cache && chmod a+rx . rackql.jar && chmod -R a=rX data")
        .finish()
        .succeeded();
    // Nothing is read-only to root.
    String rackql =
        "cd '%s'; [ $UID != 0 ] || drop='setpriv --reuid=65534 --regid=65534 --clear-groups';"
                .formatted(folder)
            + " XDG_CACHE_HOME=$PWD/cache $drop java $RACKQL_OPTS -XX:+UseSerialGC -jar rackql.jar"
            + " ";
    try {
      Launch.shell(db, rackql + "lexicon use english").finish().failedWith(3, "Cannot write");
      Outcome first = Launch.shell(db, rackql + "sql 'table ambiguous' --format csv").finish();
      assertThat(first.lines()).contains("cat,mine");
      assertThat(first.err()).contains("a copy is read instead");
      assertThat(Launch.shell(db, rackql + "find --common --format words").finish())
          .isEqualTo(new Outcome(0, "cat\n", ""));
      assertThat(db.file()).hasBinaryContent(old);
    } finally {
      db.file().getParent().toFile().setWritable(true);
    }
  }
}
