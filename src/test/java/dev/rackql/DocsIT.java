package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.tools.Manual;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.OptionSpec;

/** The manual's examples are run, and it must name every command and option. */
class DocsIT {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^\\$ (.*)\\n((?:(?!\\$ |```).*\\n)*)");
  @TempDir Path folder;

  private static String manual() throws IOException {
    var text = new StringBuilder(Files.readString(Path.of("README.md")));
    try (Stream<Path> pages = Files.list(Path.of("docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        text.append(Files.readString(page));
      }
    }
    return text.toString();
  }

  @Test
  void everyExamplePrintsWhatItShows() throws IOException {
    var db = new TestDb(Files.copy(TestDb.english().file(), folder.resolve("docs.mv.db")));
    List<MatchResult> examples = EXAMPLE.matcher(manual()).results().toList();
    assertThat(examples)
        .hasSizeGreaterThan(8)
        .allSatisfy(
            example -> {
              Outcome outcome =
                  Launch.shell(
                          db,
                          "cd '"
                              + folder
                              + "' && "
                              + example.group(1).replace("./rackql", "\"$RACKQL\""))
                      .finish()
                      .succeeded();
              assertThat(outcome.out() + outcome.err())
                  .as(example.group(1))
                  .isEqualTo(example.group(2));
            });
  }

  @Test
  void theQueryThatEndsTheWeekJoinsGamesWordsAndCards() throws IOException {
    TestDb db = TestDb.small(folder);
    db.pipe(">you: ACTEEEE 8G ATC +10 10\n>you: ACTEEEE -- -10 0", "games", "import", "-")
        .succeeded();
    db.run("games", "review", "--static").succeeded();
    db.run("study", "add", "--missed", "--player", "me").succeeded();
    db.run("study", "answer", "act", "good").succeeded();
    Matcher query =
        Pattern.compile("rackql sql \"([^\"]*)\"")
            .matcher(Files.readString(Path.of("docs/week.md")));
    assertThat(query.find()).isTrue();
    assertThat(db.sql(query.group(1))).containsExactly("act,3,3,1,0", "cat,3,4,1,0");
  }

  @Test
  void theLibraryExamplePrintsWhatItShows() throws IOException {
    Matcher blocks =
        Pattern.compile("(?s)```java\\n(.*?)```.*?```text\\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/library.md")));
    assertThat(blocks.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Example.java"), blocks.group(1));
    Outcome outcome =
        Launch.of(
                List.of(
                    System.getProperty("java.home") + "/bin/java",
                    "-cp",
                    "target/rackql.jar",
                    source.toString(),
                    Files.copy(TestDb.english().file(), folder.resolve("example.mv.db"))
                        .toString()),
                Map.of())
            .finish();
    assertThat(outcome.succeeded().out()).isEqualTo(blocks.group(2));
  }

  @Test
  void everyCommandAndOptionIsInTheManualAndHasExamples() throws IOException {
    String manual = manual();
    Manual.commands(Cli.commandLine())
        .forEach(
            command -> {
              assertThat(command.usageMessage().footer())
                  .as(command.qualifiedName())
                  .anyMatch(line -> line.contains(command.qualifiedName()));
              Stream.concat(
                      Stream.of(command.qualifiedName().replaceFirst("^rackql ", "`")),
                      command.options().stream().map(OptionSpec::longestName))
                  .forEach(
                      name ->
                          assertThat(
                                  Pattern.compile(Pattern.quote(name) + "(?![\\w-])")
                                      .matcher(manual)
                                      .find())
                              .as(name)
                              .isTrue());
            });
  }
}
