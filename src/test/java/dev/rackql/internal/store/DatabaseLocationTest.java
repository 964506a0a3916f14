package dev.rackql.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.testing.TestDb;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the file is, and who has it open, when it is replaced. */
class DatabaseLocationTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "link.mv.db,link.mv.db",
    "link.mv.db,link",
    "link,link",
    "drive,drive/sub/words.mv.db"
  })
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights")
  void aDanglingLinkIsRefusedAndNamed(String name, String given) throws IOException {
    Path link =
        Files.createSymbolicLink(folder.resolve(name), folder.resolve("unplugged/words.mv.db"));
    var db = new TestDb(folder.resolve(given));
    db.run("find", "cat").failedWith(3, link + " is a link", "unplugged");
    db.pipe("ant", "lexicon", "import", "x", "-").failedWith(3, link + " is a link");
    assertThat(link).isSymbolicLink();
    assertThat(folder.toFile().list()).containsExactly(name);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights")
  void aDriveThatIsUnpluggedLaterGetsNoNewDatabase() throws IOException {
    Path drive = Files.createDirectory(folder.resolve("drive"));
    Path link = Files.createSymbolicLink(folder.resolve("link.mv.db"), TestDb.small(drive).file());
    try (Database database = new TestDb(link).open()) {
      database.read().close();
      Files.move(drive, folder.resolve("elsewhere"));
      assertThatThrownBy(database::read).hasMessageContaining(link + " is a link");
    }
    assertThat(drive).doesNotExist();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights")
  void noOutputOrGameTakesTheDanglingLinksPlace() throws IOException {
    TestDb db = TestDb.small(folder);
    Path link =
        Files.createSymbolicLink(folder.resolve("out.csv"), folder.resolve("unplugged/out.csv"));
    db.run("export", link.toString(), "--force").failedWith(3, link + " is a link");
    Path game =
        Files.createSymbolicLink(folder.resolve("game.gcg"), folder.resolve("unplugged/game.gcg"));
    db.pipe("pass", "play", game.toString()).failedWith(3, game + " is a link");
    assertThat(List.of(link, game)).allMatch(Files::isSymbolicLink);
  }

  @ParameterizedTest
  @CsvSource({"link.mv.db,words.mv.db", "link,words.mv.db"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights")
  void aWriteGoesThroughALink(String name, String target) throws IOException {
    Path real = Files.move(TestDb.small(folder).file(), folder.resolve(target));
    Path link = Files.createSymbolicLink(folder.resolve(name), real);
    new TestDb(link).withLexicon("club", "english", "emu");
    assertThat(link).isSymbolicLink();
    assertThat(
            new TestDb(Files.move(real, folder.resolve("moved.mv.db"))).words("find emu -l club"))
        .containsExactly("emu");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights")
  void aLinkToAFileThatH2CannotOpenIsNoDamage() throws IOException {
    Path real = Files.move(TestDb.small(folder).file(), folder.resolve("words.bak"));
    new TestDb(Files.createSymbolicLink(folder.resolve("link.mv.db"), real))
        .run("find", "cat")
        .refused("words.bak", ".mv.db");
  }

  /** Windows then replaces it in one step, and not in three. Linux tells who has what open. */
  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It reads /proc")
  @ValueSource(
      strings = {
        "lexicon|import|club|-|--replace",
        "lexicon|derive|short|--length|2",
        "lexicon|derive|club|-l|club|--replace|--not-in|english",
        "lexicon|edit|club|--add|ok",
        "lexicon|use|club",
        "lexicon|delete|club",
        "lexicon|train|--games|2|--model-only|--replace",
        "sql|--write|create table mine as select * from rack_words('cat')"
      })
  void noWriteHasTheFileOpenWhenItReplacesIt(String line) {
    TestDb db = TestDb.small(folder).withLexicon("club", "english", "emu");
    List<List<Path>> openWhenSaving = new ArrayList<>();
    var progress =
        new PrintStream(OutputStream.nullOutputStream()) {
          @Override
          public void print(String text) {
            if (text.contains("Saving")) {
              openWhenSaving.add(openFiles());
            }
          }
        };
    var streams =
        new Streams(
            new ByteArrayInputStream("ant".getBytes(UTF_8)),
            OutputStream.nullOutputStream(),
            progress,
            Map.of("RACKQL_DB", db.file().toString()),
            "2");

    assertThat(Cli.run(streams, line.split("\\|"))).isZero();

    assertThat(openWhenSaving)
        .singleElement()
        .satisfies(
            open ->
                assertThat(open)
                    .anyMatch(path -> path.toString().contains("rackql-copy"))
                    .doesNotContain(db.file()));
  }

  private static List<Path> openFiles() {
    List<Path> open = new ArrayList<>();
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      try {
        open.add(Files.readSymbolicLink(descriptor.toPath()));
      } catch (IOException closedSince) {
        // The listing's own descriptor.
      }
    }
    return open;
  }
}
