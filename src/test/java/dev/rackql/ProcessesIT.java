package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.OutsideClient;
import dev.rackql.testing.Shared;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes that race, get killed and run out of disk. */
class ProcessesIT {
  @TempDir Path folder;

  private String list(String name, int words) throws IOException {
    return Files.write(
            folder.resolve(name),
            Files.readAllLines(Path.of("wordlists/english.txt")).subList(0, words))
        .toString();
  }

  @Slow
  @Test
  void sixteenReadersAndTwoImportsSucceedAtOnceOnTheFirstRun() throws IOException {
    var db = new TestDb(folder.resolve("new folder/first.mv.db"));
    List<Launch> imports =
        List.of(
            Launch.rackql(db, "lexicon", "import", "one", list("one", 100)),
            Launch.rackql(db, "lexicon", "import", "two", list("two", 200)));
    List<Launch> readers =
        Stream.generate(() -> Launch.rackql(db, "find", "eobmagl", "--format", "csv"))
            .limit(16)
            .toList();
    readers.forEach(
        reader ->
            assertThat(reader.finish().lines()).startsWith("word,score", "gamble,11", "gambol,11"));
    imports.forEach(writer -> writer.finish().succeeded());
    assertThat(db.rows("lexicon list --columns name,words"))
        .containsExactly("english,275189", "one,100", "two,200");
  }

  @Slow
  @Test
  void aKillAtAnyPointOfALoadLeavesTheOldOrTheNewState() throws IOException, InterruptedException {
    TestDb db = TestDb.small(folder);
    db.run("sql", "--write", "create table mine as select word from words").succeeded();
    String list = list("words", 30_000);
    for (String stage :
        List.of("Reading the list", "Working out", "Loading english", "Indexing", "Saving")) {
      Launch writer =
          Launch.shell(db, Launch.WATCHED + "\"$RACKQL\" lexicon import english --replace " + list);
      writer.await(stage);
      writer.process().destroyForcibly().waitFor();
      assertThat(db.sql("select (select count(*) from words), (select count(*) from mine)"))
          .as(stage)
          .containsAnyOf("11,11", "30000,11");
    }
    db.withLexicon("after", "english", "ant");
    assertThat(folder).isDirectoryNotContaining("glob:**copy*");
  }

  @Slow
  @Test
  void aKilledFirstLoadLeavesNoFileBehind() throws IOException, InterruptedException {
    var db = new TestDb(folder.resolve("test.mv.db"));
    Launch first = Launch.shell(db, Launch.WATCHED + "\"$RACKQL\" find cat");
    first.await("Loading english");
    first.process().destroyForcibly().waitFor();
    assertThat(db.file()).doesNotExist();
    assertThat(TestDb.loadSmall(folder).words("find cat")).contains("cat");
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM"})
  void aWriteThatIsInterruptedLeavesNoCopy(String signal) throws IOException, InterruptedException {
    TestDb db = TestDb.small(folder);
    byte[] before = Files.readAllBytes(db.file());
    Launch writer =
        Launch.shell(
            db,
            Launch.WATCHED
                + "env --default-signal=INT \"$RACKQL\" lexicon"
                + " import big "
                + list("words", 80_000));
    writer.await("Loading big");
    assertThat(folder).isDirectoryContaining("glob:**copy*");
    Launch.shell(db, "kill -" + signal + " " + writer.process().pid()).finish().succeeded();
    writer.finish();
    assertThat(folder).isDirectoryNotContaining("glob:**copy*");
    assertThat(db.file()).hasBinaryContent(before);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(
      strings = {
        "yes abcdefghij | head -10000001",
        "yes 'ANT BEE COW DOE EEL' | head -2000001",
        "echo '['; yes ' \"ant\",' | head -10000001; echo ']'"
      })
  void tooManyWordsAreRefusedBeforeTheyFillTheHeap(String list) {
    Launch.shell(
            TestDb.small(folder),
            "(" + list + ") | RACKQL_OPTS=-Xmx512m \"$RACKQL\" lexicon import big -")
        .finish()
        .refused("limit of 10000000");
  }

  @Test
  void aFullDiskChangesNothing() throws IOException {
    TestDb db = TestDb.small(folder);
    byte[] before = Files.readAllBytes(db.file());
    String list = list("words", 30_000);
    for (int kilobytes : new int[] {8, 1000}) {
      Launch.shell(db, "ulimit -f " + kilobytes + "; \"$RACKQL\" lexicon import big " + list)
          .finish()
          .failedWith(3, "File too large", "Nothing was changed");
      assertThat(db.file()).hasBinaryContent(before);
      assertThat(folder).isDirectoryNotContaining("glob:**copy*");
    }
  }

  @Test
  void aSecondPlayOfOneGameIsRefusedUntilTheFirstHasEnded()
      throws IOException, InterruptedException {
    TestDb db = TestDb.small(folder);
    String game = folder.resolve("game.gcg").toString();
    Launch first = Launch.rackql(db, "play", game);
    first.await("Your move");
    db.pipe("pass", "play", game).refused("in use");
    first.process().destroyForcibly().waitFor();
    assertThat(db.pipe("pass", "play", game).succeeded().out()).contains("Resuming");
  }

  @Test
  void aClosedPipeEndsQuietly() {
    assertThat(
            Launch.shell(
                    TestDb.english(),
                    "set -o pipefail; \"$RACKQL\" find --format words --sort word | head -1")
                .finish())
        .isEqualTo(new Outcome(0, "aa\n", ""));
  }

  @Test
  void aTimeoutEndsAQueryThatH2CannotCancel() {
    Launch.rackql(
            TestDb.small(folder),
            "sql",
            "--timeout",
            "0.5",
            "select regexp_like(repeat(word, 30), '(.*){40}!') from words")
        .finish()
        .refused("timed out");
  }

  @Test
  void theShellSeesImportsAndSurvivesCtrlC() throws IOException, InterruptedException {
    TestDb db = TestDb.small(folder);
    // A build that runs in the background ignores Ctrl-C, and its children would too.
    Launch shell =
        Launch.shell(
            db,
            "TERM=xterm exec env --default-signal=INT "
                + Shared.program("script")
                + " -qfec 'stty cols 200 rows 50; exec \"$RACKQL\" sql' /dev/null");
    shell.await("english>");
    shell.type("select count(*) * 111\nfrom words where uniq\t > 0;\n");
    shell.await("1221");
    db.withLexicon("club", "english", "ant", "bee");
    shell.type(".lexicon club\n");
    shell.await("club>");
    // Its first rows show that it is running, and then it finds no more for hours.
    shell.type("select x from system_range(1, 999999999999) where x / 20000 = 0;\n");
    shell.await("4321");
    shell.type("\u0003");
    shell.await("Cancelled");
    Path file = folder.resolve("out.csv");
    shell.type(".output " + file + "\nselect word from words;\n.tables\n");
    shell.await("english.words");
    Path script =
        Files.writeString(
            folder.resolve("my query.sql"),
            "select listagg(words.word, '+') || :end from mine join words on words.word = mine.word"
                + " where length = 3");
    shell.type(".import " + file + " mine --no-header\n.read " + script + " --param 'end= ok'\n");
    shell.await("mine: 3 rows");
    shell.await("ant+bee ok");
    shell.type("\\dt\n");
    shell.await("There is no command");
    shell.type(".quit\n");
    shell.finish().succeeded();
    assertThat(file).hasContent("word\nant\nbee");
  }

  @Test
  void onlyItsOwnFormatLoadsSqlite() throws IOException {
    TestDb db = TestDb.small(folder);
    Path log = folder.resolve("classes.log");
    String logged = "RACKQL_OPTS='-Xlog:class+load:file=" + log + "' \"$RACKQL\" ";
    for (String command : List.of("find cat", "sql 'table words'")) {
      Launch.shell(db, logged + command).finish().succeeded();
      assertThat(Files.readString(log))
          .as(command)
          .contains("org.h2.")
          .doesNotContain("org.sqlite.");
    }
  }

  @Test
  void theH2JarAloneReadsTheFile() throws URISyntaxException {
    Outcome outcome =
        OutsideClient.of(TestDb.small(folder)).shell("select word from words where q > 0");
    assertThat(outcome.lines()).contains("qi");
  }
}
