package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Shared;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other users of the machine can do to the files, and what a full disk does. */
class OwnershipIT {
  private static final String AS_NOBODY = "setpriv --reuid=65534 --regid=65534 --clear-groups ";

  @TempDir Path folder;

  private Map<String, String> modes() throws IOException {
    Map<String, String> modes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.skip(1).toList()) {
        modes.put(
            folder.relativize(file).toString(),
            PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
      }
    }
    return modes;
  }

  private static void chmod(Path file, String mode) throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
  }

  @Test
  void everyFileIsItsOwnersAloneEvenAfterAnEarlierRelease() throws IOException {
    TestDb db =
        TestDb.unpack(Path.of("src/test/resources/releases/0.2.0"), folder.resolve("old.mv.db"));
    chmod(db.file(), "r--r--r--");
    chmod(Files.createFile(db.beside(".lock")), "rw-r--r--");
    chmod(Files.createFile(db.beside(".journal-lock")), "rw-r--r--");
    db.after("lexicon use english");
    assertThat(modes().values()).allMatch(mode -> mode.endsWith("------"));
    db.after(
            "games delete --all",
            "data backup " + folder.resolve("backup.mv.db"),
            "export " + folder.resolve("words.csv"))
        .withUnfolded("abt");
    db.pipe("pass\nquit", "play").succeeded();
    TestDb.loadSmall(folder.resolve("new"));
    assertThat(modes())
        .containsKeys("old.journal", "old.states/1.mv.db", "old-game-1.gcg", "new/test.mv.db")
        .allSatisfy((name, mode) -> assertThat(mode).as(name).endsWith("------"));
  }

  @Test
  void permissionsThatTheUserHasWidenedStayButGiveNoReaderALock() throws IOException {
    TestDb db = TestDb.studying(folder);
    Path export = folder.resolve("words.csv");
    db.after("export " + export);
    chmod(db.file(), "r--r--r--");
    chmod(export, "rw-rw-r--");
    db.after("study remove --length 2", "export --force " + export, "data undo")
        .withUnfolded("act");
    assertThat(modes())
        .containsAllEntriesOf(
            Map.of(
                "test.mv.db",
                "r--r--r--",
                "test.journal",
                "rw-r--r--",
                "words.csv",
                "rw-rw-r--",
                "test.lock",
                "rw-------",
                "test.journal-lock",
                "rw-------"));
  }

  @Test
  void rootLeavesNothingThatTheOwnerCannotUseAndAnOldLockIsNamed() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "It takes root to act as two users");
    TestDb db = TestDb.studying(folder);
    Files.copy(Path.of("target/rackql.jar"), folder.resolve("rackql.jar"));
    Launch.shell(db, "chown -R 65534:65534 '" + folder + "'").finish().succeeded();
    db.after("study remove --length 2").withUnfolded("act");
    String undo =
        "cd '%s'; XDG_CACHE_HOME=$PWD %s java $RACKQL_OPTS -jar rackql.jar data undo"
            .formatted(folder, AS_NOBODY);
    Launch.shell(db, undo).finish().succeeded();
    Files.delete(db.beside(".lock"));
    Files.createFile(db.beside(".lock"));
    Launch.shell(db, undo)
        .finish()
        .failedWith(3, db.beside(".lock") + ", which belongs to root", "delete it");
  }

  @Test
  void sqliteRunsWhereTheTemporaryFolderForbidsPrograms() throws IOException {
    TestDb db = TestDb.studying(folder);
    Shared.require(
        Launch.shell(db, "unshare -rm true").finish().exit() == 0,
        "unshare cannot make a disk here");
    Files.writeString(
        folder.resolve("script"),
        """
        mkdir strict && mount -t tmpfs -o noexec strict strict || exit 9
        export RACKQL_OPTS=-Djava.io.tmpdir=$PWD/strict
        "$RACKQL" export words.sqlite 2>/dev/null && "$RACKQL" study export box.db 2>/dev/null &&
          XDG_CACHE_HOME=$PWD/strict "$RACKQL" study import box.db
        """);
    Outcome outcome = Launch.shell(db, "cd '" + folder + "' && unshare -rm bash script").finish();
    outcome.failedWith(3, "a folder in which programs may run", "Set XDG_CACHE_HOME");
    assertThat(List.of("words.sqlite", "box.db"))
        .allSatisfy(name -> assertThat(folder.resolve(name)).isNotEmptyFile());
  }

  @Test
  void aFullDiskGivesUpOldStatesBeforeItRefusesAWrite() throws IOException {
    TestDb model = TestDb.studying(folder);
    Shared.require(
        Launch.shell(model, "unshare -rm true").finish().exit() == 0,
        "unshare cannot make a small disk here");
    Path disk = Files.createDirectory(folder.resolve("disk"));
    for (int deck = 0; deck < 5; deck++) {
      model.after("study move --to-deck deck" + deck);
    }
    Files.writeString(
        folder.resolve("script"),
        """
        mount -t tmpfs -o size=6m small disk && cp -r test.mv.db test.states disk || exit 9
        fill() { cat /dev/zero >>disk/filler 2>/dev/null; }
        states() { echo "$1 $(ls disk/test.states/*.mv.db 2>/dev/null | wc -l)"; }
        states start; fill
        "$RACKQL" study answer act good >/dev/null; states "answer $?"
        table() { "$RACKQL" sql --write "create table $1 as select rand() r from system_range(1, $2)"; }
        fill; truncate -s -$(($(stat -c %s disk/test.mv.db) + 16384)) disk/filler
        table grown 4000; states "grown $?"
        table huge 1000000; states "huge $?"
        "$RACKQL" sql 'select count(*) answers from answers' --format words
        """);
    Outcome outcome =
        Launch.shell(
                new TestDb(disk.resolve("test.mv.db")),
                "cd '" + folder + "' && unshare -rm bash script")
            .finish();
    assertThat(outcome.out())
        .as(outcome.err())
        .matches("start 5\nanswer 0 4\ngrown 0 [1-3]\nhuge 3 \\d\n1\n");
    assertThat(outcome.err()).contains("No space left", "Nothing was changed").hasLineCount(1);
  }
}
