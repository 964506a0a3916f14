package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.cli.term.Streams;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.study.AnswerRequest;
import dev.rackql.internal.tiles.TileSet;
import dev.rackql.internal.wordlist.WordList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A real database file, and the command line run on it in this process. */
public record TestDb(Path file) {
  public static final List<String> FEW_WORDS =
      List.of("aa", "act", "acts", "at", "bat", "cat", "cats", "qi", "scat", "tab", "za");
  private static final Set<String> MADE = new HashSet<>();

  /** A new database whose lexicon english has just a few words. */
  public static TestDb small(Path folder) {
    Path file = folder.resolve("test.mv.db");
    if (!Files.exists(file)) {
      folder.toFile().mkdirs();
      kept("small", db -> loadSmall(db.file.getParent())).copyTo(file);
    }
    return new TestDb(file);
  }

  /** The same by a real first load, which is slower than a copy. */
  public static TestDb loadSmall(Path folder) {
    Path file = folder.resolve("test.mv.db");
    try (var database =
        Databases.open(
            file, () -> WordList.of(TileSet.builtIn("english"), FEW_WORDS), Caller.SILENT)) {
      database.read().close();
    }
    return new TestDb(file);
  }

  /** The same, with a new card for each alphagram. */
  public static TestDb studying(Path folder) {
    Consumer<TestDb> load = db -> small(db.file.getParent()).run("study", "add").succeeded();
    return kept("studying", load).copyTo(folder.resolve("test.mv.db"));
  }

  /** A file as release 0.1.0 wrote it, with all that an upgrade might trip over. */
  public static TestDb ofFirstRelease(Path folder) throws IOException {
    return unpack(Path.of("src/test/resources/upgrade"), folder.resolve("old.mv.db"));
  }

  public static TestDb unpack(Path from, Path file) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(from.resolve("rackql.mv.db.gz")))) {
      Files.copy(in, file);
    }
    return new TestDb(file);
  }

  /** The bundled list, for reading only. It is loaded again whenever the code is newer. */
  public static synchronized TestDb english() {
    return kept("english", TestDb::loadEnglish);
  }

  /** The build has loaded it for the archive already, unless it is a quick one. */
  private void loadEnglish() {
    var starter = new TestDb(Path.of("target/starter/starter.mv.db"));
    if (starter.file.toFile().lastModified() > lastChange()) {
      starter.copyTo(file);
    }
    run("lexicon", "list").succeeded();
  }

  /** A reference list as the default lexicon, for reading only. */
  public static synchronized TestDb reference(String list) {
    String source = Shared.data("wordlists/" + list + ".txt").toString();
    return kept(
        list,
        db -> {
          small(db.file.getParent()).run("lexicon", "import", list, source).succeeded();
          db.run("lexicon", "use", list).succeeded();
        });
  }

  /** One that is made once for all the tests, and again whenever the code is newer. */
  public static synchronized TestDb kept(String name, Consumer<TestDb> load) {
    var db = new TestDb(Path.of("target", "test-databases", name, "test.mv.db").toAbsolutePath());
    if (MADE.add(name)) {
      db.file.toFile().getParentFile().mkdirs();
      // Tests run in two processes, and the second must not find it half made.
      try (var turn = FileChannel.open(db.file.resolveSibling("loading"), CREATE, WRITE)) {
        turn.lock();
        if (db.file.toFile().lastModified() <= lastChange()) {
          db.file.toFile().delete();
          load.accept(db);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return db;
  }

  private static long lastChange() {
    return Stream.of("src/main", "migrations", "wordlists")
        .mapToLong(
            folder -> {
              try (Stream<Path> files = Files.walk(Path.of(folder))) {
                return files.mapToLong(path -> path.toFile().lastModified()).max().orElseThrow();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            })
        .max()
        .orElseThrow();
  }

  public Outcome run(String... args) {
    return pipe("", args);
  }

  public Outcome pipe(String input, String... args) {
    return run(input, false, args);
  }

  /** As if standard output were a terminal without colour. */
  public Outcome onTerminal(String... args) {
    return run("", true, args);
  }

  /** Runs a command with more variables in its environment. */
  public Outcome runWith(Map<String, String> variables, String... args) {
    return run("", false, variables, args);
  }

  private Outcome run(String input, boolean terminal, String[] args) {
    return run(input, terminal, Map.of(), args);
  }

  private Outcome run(String input, boolean terminal, Map<String, String> more, String[] args) {
    Map<String, String> variables = new HashMap<>(more);
    variables.putAll(Map.of("RACKQL_DB", file.toString(), "NO_COLOR", "1"));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var streams =
        new Streams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            variables,
            terminal ? "1" : "");
    int exit = Cli.run(streams, args);
    return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The CSV rows of a command whose arguments hold no spaces, less the header. */
  public List<String> rows(String line) {
    return rows(line.split(" "));
  }

  public List<String> rows(String... args) {
    return run(Stream.concat(Stream.of(args), Stream.of("--format", "csv")).toArray(String[]::new))
        .lines()
        .stream()
        .skip(1)
        .toList();
  }

  public List<String> words(String line) {
    return run((line + " --format words").split(" ")).lines();
  }

  public List<String> sql(String query) {
    return rows("sql", query);
  }

  /** Runs command lines whose arguments hold no spaces. Each must succeed. */
  public TestDb after(String... lines) {
    Stream.of(lines).forEach(line -> run(line.split(" ")).succeeded());
    return this;
  }

  /** The rows of every table that a user's work goes into, as text. */
  public String contents() {
    return run(
            "sql",
            """
            select name, words, hash, source, is_default from lexicons order by 1; table study_settings;
            table cards order by 1, 3, 4; table answers order by 1, 2, 3, 4, 5;
            table cardboxes order by 1, 2, 3, 4; table cardbox_leftovers order by 1, 3, 4;
            table games order by 1; table turns order by 1, 2; table seats order by 1, 2;
            table missed_words order by 1, 2, 5, 6; table nicknames order by 1; table stand_ins order by 1;
            table repeated_games order by 1; table seat_causes order by 1, 2, 3; table puzzles order by 1, 2\
            """,
            "--format",
            "markdown")
        .succeeded()
        .out();
  }

  /** Records answers as a quiz that is then killed does: they are in the journal alone. */
  public TestDb withUnfolded(String... questions) {
    try (Database database = open()) {
      var scope = new Scope(database, null, Caller.SILENT);
      for (String question : questions) {
        AnswerRequest.of(question, null, "good", null).run(scope);
      }
    }
    return this;
  }

  public Path beside(String ending) {
    return Path.of(file.toString().replace(".mv.db", ending));
  }

  /** Flips a bit where the file lies, and leaves its time as it was, as a failing disk would. */
  public void flip(long at) throws IOException {
    FileTime time = Files.getLastModifiedTime(file);
    file.toFile().setWritable(true);
    try (var bytes = new RandomAccessFile(file.toFile(), "rw")) {
      bytes.seek(at);
      int was = bytes.read();
      bytes.seek(at);
      bytes.write(was ^ 4);
    }
    // Windows keeps no time that a program cannot set.
    if (!Launch.IS_WINDOWS) {
      Files.setLastModifiedTime(file, time);
    }
  }

  public TestDb copyTo(Path other) {
    try {
      return new TestDb(Files.copy(file, other));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public TestDb withLexicon(String name, String tiles, String... lines) {
    pipe(String.join("\n", lines), "lexicon", "import", name, "-", "--tiles", tiles, "--replace")
        .succeeded();
    return this;
  }

  public Database open() {
    return Databases.open(file, Caller.SILENT);
  }

  /** A connection that bypasses every guard, to do what only damage or another release could. */
  public void tamper(String sql) throws SQLException {
    file.toFile().setWritable(true);
    try (Connection admin =
            DriverManager.getConnection(
                "jdbc:h2:" + file.toString().replace(".mv.db", ""), "sa", "");
        Statement statement = admin.createStatement()) {
      statement.execute(sql);
    }
  }
}
