package dev.rackql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tools.Manual;
import dev.rackql.internal.web.Server;
import dev.rackql.testing.TestDb;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What users of a release rely on: the surface that they program against, and the files that they
 * keep.
 */
class PromisesTest {
  private static final Path RESOURCES = Path.of("src/test/resources");
  @TempDir Path folder;

  private static Stream<String> javaSurface(String packageName) {
    return Stream.of(
            new File("src/main/java", packageName.replace('.', '/'))
                .list((parent, name) -> name.matches("[A-Z].*\\.java")))
        .flatMap(
            file -> {
              try {
                Class<?> type = Class.forName(packageName + "." + file.replace(".java", ""));
                return Stream.of(
                        Stream.of(type.toGenericString()),
                        Stream.of(type.getInterfaces())
                            .map(
                                parent ->
                                    "public " + type.getName() + " implements " + parent.getName()),
                        Stream.of(type.getConstructors()).map(Constructor::toGenericString),
                        Stream.of(type.getDeclaredFields())
                            .map(java.lang.reflect.Field::toGenericString),
                        Stream.of(type.getDeclaredMethods())
                            .filter(method -> !method.isSynthetic())
                            .map(Method::toGenericString))
                    .flatMap(each -> each);
              } catch (ClassNotFoundException e) {
                throw new AssertionError(e);
              }
            })
        .filter(line -> line.startsWith("public "))
        .map(
            line ->
                "java "
                    + line.substring(7).replaceAll("java\\.(lang|util)\\.|dev\\.rackql\\.", ""));
  }

  private static Stream<String> commandSurface() {
    return Manual.commands(Cli.commandLine())
        .map(
            command ->
                command.qualifiedName()
                    + ": "
                    + command.options().stream()
                        .filter(option -> !option.hidden() && !option.inherited())
                        .flatMap(option -> Stream.of(option.names()))
                        .sorted()
                        .collect(joining(" ")))
        .map(String::strip);
  }

  private Stream<String> rowSurface(TestDb db) throws IOException {
    Path game = Files.writeString(folder.resolve("game.gcg"), ">a: CAT 8G CAT +10 10");
    return Stream.of(
            "find a?",
            "export -",
            "check at --rack a",
            "odds at",
            "odds --by-length",
            "odds --keep a --draws",
            "lexicon list",
            "lexicon info",
            "moves --rack a",
            "analyze --rack aaattcc --iterations 1",
            "replay GAME --analyze --cgp",
            "replay GAME --simulate",
            "selfplay --games 1",
            "data history",
            "games list",
            "games mistakes",
            "games stats",
            "games stats --by-game",
            "games export",
            "sql table~games",
            "sql table~turns",
            "sql table~seats",
            "sql table~missed_words",
            "sql table~nicknames",
            "study due",
            "study stats",
            "study stats --forecast",
            "study stats --hardest",
            "study stats --likeliest",
            "study answer -",
            "sql table~cards",
            "sql table~answers",
            "sql table~cardboxes",
            "sql table~study_settings",
            "sql select~current_lexicon()lexicon",
            "sql table~words",
            "sql table~tiles",
            "sql table~lexicons",
            "sql select*from~rack_words('a')",
            "sql select*from~moves(null)",
            "sql select~word_score('a'),leave_value('a')",
            "sql select~alphagram('a')sorted,reverse('a')reversed,fits('a','a')fit")
        .map(
            line ->
                "columns of "
                    + line.replace('~', ' ')
                    + ": "
                    + db.run(
                            Stream.of((line + " --format csv").split(" "))
                                .map(
                                    word -> word.replace('~', ' ').replace("GAME", game.toString()))
                                .toArray(String[]::new))
                        .lines()
                        .get(0));
  }

  @Test
  void theSurfaceIsAsListed() throws IOException {
    TestDb db = TestDb.small(folder);
    try (Database database = db.open();
        var server = new Server(new Scope(database, null, Caller.SILENT))) {
      List<String> surface =
          Stream.of(
                  javaSurface("dev.rackql"),
                  javaSurface("dev.rackql.sql"),
                  commandSurface(),
                  rowSurface(db),
                  server.apiPaths().stream().map(path -> "route " + path),
                  Stream.of(Format.values()).map(format -> "format " + Choices.name(format)))
              .flatMap(each -> each)
              .sorted()
              .toList();
      Files.write(Path.of("target/surface.txt"), surface);
      assertThat(surface)
          .as(
              "Anything taken away breaks users. If this only adds, copy target/surface.txt to "
                  + RESOURCES)
          .containsExactlyInAnyOrderElementsOf(
              Files.readAllLines(RESOURCES.resolve("surface.txt")));
    }
  }

  @Test
  void whatEachReleaseWroteOpensWhole() throws IOException {
    File[] releases = RESOURCES.resolve("releases").toFile().listFiles();
    assertThat(releases).isNotEmpty();
    for (File release : releases) {
      TestDb db = unpack(release);
      assertThat(db.rows("lexicon list --columns name,words,default"))
          .containsExactly("club,4,true", "english,11,false");
      assertThat(db.rows("find [ch]a? --columns word,score,definition,frequency"))
          .containsExactly("cha,6,tea,7", "ña,1,,");
      assertThat(db.sql("select word, note from to_learn")).containsExactly("qi,life force");
      assertThat(db.sql("table short_words")).containsExactly("aa", "at", "qi", "za");
      assertThat(db.sql("select leave_value('a?')"))
          .containsExactly(Files.readString(release.toPath().resolve("leave.txt")).strip());
      Path game =
          Files.copy(
              release.toPath().resolve("game.gcg"), folder.resolve(release.getName() + ".gcg"));
      assertThat(db.run("play", game.toString()).succeeded().out()).contains("Resuming");
      db.run("lexicon", "edit", "english", "--add", "ta").succeeded();
      assertThat(db.sql("table short_words")).contains("ta");
    }
  }

  /** Each file has a table as its release printed it. Later ones may add columns. */
  @Test
  void gamesAndCardsAreAsTheirReleaseLeftThemAndGoOn() throws IOException {
    File release = RESOURCES.resolve("releases/0.2.0").toFile();
    TestDb db = unpack(release);
    File[] tables = new File(release, "tables").listFiles();
    assertThat(tables).hasSize(9);
    for (File table : tables) {
      List<String> lines = Files.readAllLines(table.toPath());
      // It was never asked, and that release made it due.
      lines.replaceAll(line -> line.replaceFirst(",acst,20[^,]*,0.2,5,", ",acst,,,,"));
      String columns = '"' + lines.get(0).toUpperCase(Locale.ROOT).replace(",", "\",\"") + '"';
      String query = "select " + columns + " from " + table.getName().replace(".csv", "");
      assertThat(db.run("sql", query, "--format", "csv").lines())
          .hasSizeGreaterThan(1)
          .containsExactlyInAnyOrderElementsOf(lines);
    }
    assertThat(db.run("games", "review", "--again", "--static").err()).contains("Reviewed 3 turns");
    db.run("study answer act good -l english".split(" ")).succeeded();
    assertThat(db.sql("select count(*) from answers where question = 'act'")).containsExactly("3");
  }

  @Test
  void noReleasedMigrationHasBeenEdited() throws IOException {
    for (File release : RESOURCES.resolve("releases").toFile().listFiles()) {
      String url = "jdbc:h2:" + unpack(release).file().toString().replace(".mv.db", "");
      Map.of("catalog", "PUBLIC", "lexicon", "CLUB")
          .forEach(
              (migrations, schema) ->
                  assertThat(
                          Flyway.configure()
                              .dataSource(url, "sa", "")
                              .schemas(schema)
                              .locations("filesystem:migrations/" + migrations)
                              .ignoreMigrationPatterns("repeatable:missing", "versioned:pending")
                              .load()
                              .validateWithResult()
                              .invalidMigrations)
                      .isEmpty());
    }
  }

  private TestDb unpack(File release) throws IOException {
    return TestDb.unpack(release.toPath(), folder.resolve(release.getName() + ".mv.db"));
  }
}
