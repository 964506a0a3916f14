package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.cli.Cli;
import dev.rackql.internal.tools.Manual;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Residence;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The manual's examples are run, its links are followed, and it must name every command and option.
 */
class DocsIT {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^\\$ (.*)\\n((?:(?!\\$ |```).*\\n)*)");
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
  private static final Path README = Path.of("README.md");
  private static Residence residence;

  @TempDir Path folder;

  @BeforeAll
  static void moveIn(@TempDir Path home) {
    residence = new Residence(home);
  }

  @AfterAll
  static void moveOut() {
    residence.close();
  }

  /** Whether it is one command, of those that the resident is to serve. */
  private static boolean onlyReads(String example) {
    return example.matches("(?!.*rackql .*rackql ).*rackql (find|check|odds|moves|sql)\\b.*")
        && !example.matches(".* (-o|--write|--load) .*");
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(README), files.filter(DocsIT::isPage).sorted()).toList();
    }
  }

  private static boolean isPage(Path file) {
    return file.toString().endsWith(".md");
  }

  private static String manual() throws IOException {
    var text = new StringBuilder();
    for (Path page : pages()) {
      text.append(Files.readString(page));
    }
    return text.toString();
  }

  /** Each page starts from a new database, as its reader may not have followed any other. */
  @ParameterizedTest
  @MethodSource("pages")
  void everyExamplePrintsWhatItShows(Path page) throws IOException {
    List<MatchResult> examples = EXAMPLE.matcher(Files.readString(page)).results().toList();
    if (examples.isEmpty()) {
      return;
    }
    var db = new TestDb(Files.copy(TestDb.english().file(), folder.resolve("docs.mv.db")));
    assertThat(examples)
        .allSatisfy(
            example -> {
              String command = example.group(1).replace("./rackql", "\"$RACKQL\"");
              Outcome outcome =
                  Launch.shell(db, "cd '" + folder + "' && " + command).finish().succeeded();
              assertThat(outcome.out() + outcome.err())
                  .as(example.group(1))
                  .isEqualTo(example.group(2));
              if (OS.LINUX.isCurrentOs() && onlyReads(example.group(1))) {
                residence.start(db);
                assertThat(residence.served(db, "cd '" + folder + "' && " + command))
                    .as("with the resident: " + example.group(1))
                    .isEqualTo(outcome);
              }
            });
  }

  @Test
  void theExamplesAreFound() throws IOException {
    assertThat(EXAMPLE.matcher(manual()).results().map(example -> example.group(1)))
        .hasSizeGreaterThan(30)
        .filteredOn(DocsIT::onlyReads)
        .hasSizeGreaterThan(20);
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    List<String> links = links(README);
    assertThat(pages()).allMatch(page -> page.equals(README) || links.contains(page.toString()));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
    for (String link : links(page)) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
      assertThat(target).as(link).exists();
      if (parts.length > 1) {
        assertThat(anchors(target)).as(link).contains(parts[1]);
      }
    }
  }

  private static List<String> links(Path page) throws IOException {
    return LOCAL_LINK.matcher(Files.readString(page)).results().map(link -> link.group(1)).toList();
  }

  /** The names by which GitHub lets a link reach the page's headings. */
  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ .*"))
        .map(
            line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", "").replace(' ', '-'))
        .toList();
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
