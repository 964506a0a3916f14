package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.output.Format;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.tiles.TileSet;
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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each release has a list of the names that its user docs show, which is never edited. A name may
 * go only if the changelog tells users of it.
 */
class ReleasedNamesTest {
  @TempDir Path folder;

  private static Stream<String> javaNames(String packageName) {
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

  private static Stream<String> commandNames() {
    return Manual.commands(Cli.commandLine())
        .flatMap(
            command ->
                Stream.concat(
                    Stream.of("command " + command.qualifiedName()),
                    command.options().stream()
                        .filter(option -> !option.hidden() && !option.inherited())
                        .flatMap(option -> Stream.of(option.names()))
                        .map(name -> "option " + command.qualifiedName() + " " + name)));
  }

  private Stream<String> rowNames(TestDb db) throws IOException {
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
            "games stats --by-cause",
            "games stats --by-cause --by-game",
            "games mistakes --columns all",
            "check --judge at",
            "games export",
            "sql table~games",
            "sql table~turns",
            "sql table~seats",
            "sql table~missed_words",
            "sql table~nicknames",
            "sql table~seat_causes",
            "sql table~stand_ins",
            "sql table~repeated_games",
            "sql table~unfinished_games",
            "study due",
            "study stats",
            "study stats --forecast",
            "study stats --hardest",
            "study stats --likeliest",
            "study answer -",
            "sql table~cards",
            "sql table~answers",
            "sql table~cardboxes",
            "sql table~cardbox_leftovers",
            "sql table~puzzles",
            "sql table~flagged_words",
            "sql table~study_settings",
            "sql select~current_lexicon()lexicon",
            "sql table~words",
            "sql table~tiles",
            "sql table~lexicons",
            "sql select*from~rack_words('a')",
            "sql select*from~moves(null)",
            "sql select~word_score('a'),leave_value('a')",
            "sql select~alphagram('a')sorted,reverse('a')reversed,fits('a','a')fit")
        .flatMap(
            line -> {
              String[] args =
                  Stream.of((line + " --format csv").split(" "))
                      .map(word -> word.replace('~', ' ').replace("GAME", game.toString()))
                      .toArray(String[]::new);
              return Stream.of(db.run(args).lines().get(0).split(","))
                  .map(name -> "column of " + line.replace('~', ' ') + ": " + name);
            });
  }

  @Test
  void everyNameThatAReleaseDocumentedIsStillThere() throws IOException {
    TestDb db = TestDb.small(folder);
    try (Database database = db.open();
        var server = new Server(new Scope(database, null, Caller.SILENT))) {
      List<String> names =
          Stream.of(
                  javaNames("dev.rackql"),
                  commandNames(),
                  rowNames(db),
                  TileSet.BUILT_IN.stream().map(name -> "tiles " + name),
                  Layout.BUILT_IN.stream().map(name -> "board " + name),
                  server.apiPaths().stream().map(path -> "route " + path),
                  Stream.of(Format.values()).map(format -> "format " + Choices.name(format)))
              .flatMap(each -> each)
              .sorted()
              .toList();
      // At a release, this becomes its list.
      Files.write(Path.of("target/names.txt"), names);
      String changelog = Files.readString(Path.of("CHANGELOG.md"));
      File[] releases = new File("src/test/resources/releases").listFiles();
      assertThat(releases).isNotEmpty();
      for (File release : releases) {
        List<String> promised = Files.readAllLines(release.toPath().resolve("names.txt"));
        assertThat(promised).hasSizeGreaterThan(500);
        assertThat(
                promised.stream()
                    .filter(name -> !names.contains(name))
                    .filter(name -> !changelog.contains("Removed: `" + name + "`")))
            .as(
                "Release %s documented these. Bring them back, or give the upgrade step in"
                    + " CHANGELOG.md after Removed: `the line`.",
                release.getName())
            .isEmpty();
      }
    }
  }
}
