package dev.rackql.internal.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.output.OutputFile;
import dev.rackql.internal.store.Database;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replacing a database, a saved game or an export, which is hard only on Windows. */
class ReplacementTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aReaderKeepsTheOldFileAndHoldsNoWriterUp() throws IOException {
    Path export = write("words.txt", "old");
    try (SharedFile first = SharedFile.open(export)) {
      new OutputFile(export, true).write("new");
      try (InputStream second = Files.newInputStream(export)) {
        new OutputFile(export, true).write("newer");
        assertThat(second).hasContent("new");
      }
      var read = ByteBuffer.allocate(3);
      Thread.currentThread().interrupt();
      first.read(read, 0);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(read.array()).asString(UTF_8).isEqualTo("old");
    }
    new OutputFile(export, true).write("newest");
    assertThat(export).hasContent("newest");
    assertThat(folder.toFile().list()).containsExactly("words.txt");
  }

  /** Each case is what a kill leaves after one of the three steps. */
  @ParameterizedTest
  @CsvSource({"1,0", "2,1", "3,1"})
  void aDatabaseSurvivesAKillAfterAnyStep(int steps, int answers) throws IOException {
    TestDb db = TestDb.studying(folder);
    Path finished = db.copyTo(folder.resolve("copy.mv.db")).after("study answer act good").file();
    takeSteps(steps, finished, db.file());
    assertThat(db.run("sql", "select count(*) n from answers", "--format", "csv"))
        .isEqualTo(new Outcome(0, "n\n" + answers + "\n", ""));
    assertThat(db.after("study answer at good").sql("table answers")).hasSize(answers + 1);
    assertThat(folder)
        .isDirectoryNotContaining(Launch.IS_WINDOWS ? "glob:**.rackql-*" : "glob:**.rackql-next");
  }

  @ParameterizedTest
  @CsvSource({"1,2", "2,4", "3,4"})
  void soDoesASavedGame(int steps, int turns) throws IOException {
    TestDb db = TestDb.small(folder);
    db.pipe("pass\nquit", "play", "--seed", "1").succeeded();
    Path game = db.beside("-game-1.gcg");
    Path finished = Files.copy(game, folder.resolve("finished.gcg"));
    db.pipe("pass\nquit", "play", finished.toString()).succeeded();
    takeSteps(steps, finished, game);
    assertThat(db.pipe("quit", "play").succeeded().out()).contains("Resuming " + game);
    assertThat(Files.readAllLines(game)).filteredOn(line -> line.startsWith(">")).hasSize(turns);
  }

  private void takeSteps(int steps, Path finished, Path target) throws IOException {
    Path next = Files.move(finished, folder.resolve("." + target.getFileName() + ".rackql-next"));
    if (steps > 1) {
      Files.move(target, folder.resolve("." + target.getFileName() + ".rackql-old-1"));
    }
    if (steps > 2) {
      Files.move(next, target);
    }
  }

  /** As a virus scanner does, which lets nobody rename the file meanwhile. */
  private static void hold(Path file, int millis) throws IOException {
    var held = new RandomAccessFile(file.toFile(), "r");
    new Thread(
            () -> {
              try (held) {
                Thread.sleep(millis);
              } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
              }
            })
        .start();
  }

  @Test
  void aScannerThatHoldsEitherFileIsWaitedFor() throws IOException {
    Path target = write("target", "old");
    Path finished = write("finished", "new");
    hold(finished, 200);
    hold(target, 400);
    Replacement.put(finished, target);
    assertThat(target).hasContent("new");
  }

  @Test
  void soIsOneThatHoldsTheDatabaseOrItsJournal() throws IOException {
    TestDb db = TestDb.studying(folder).withUnfolded("act");
    try (Database database = db.open()) {
      database.write(
          tx ->
              assertThatCode(
                      () -> {
                        hold(db.file(), 600);
                        hold(db.beside(".journal"), 1000);
                      })
                  .doesNotThrowAnyException());
    }
    assertThat(db.beside(".journal")).doesNotExist();
    assertThat(db.sql("select question from answers")).containsExactly("act");
  }

  @Test
  @EnabledOnOs(value = OS.WINDOWS, disabledReason = "Only there can a reader forbid a rename")
  void aFileThatStaysHeldIsLeftAsItIs() throws IOException {
    Path export = write("words.txt", "old");
    try (var held = new RandomAccessFile(export.toFile(), "r")) {
      assertThatThrownBy(() -> new OutputFile(export, true).write("new"))
          .hasMessageContaining("Cannot write " + export);
      assertThat(held.readLine()).isEqualTo("old");
    }
    assertThat(folder.toFile().list()).containsExactly("words.txt");
  }
}
