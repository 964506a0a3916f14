package dev.rackql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.internal.cli.Cli;
import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import dev.rackql.testing.Slow;
import dev.rackql.testing.TestDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The shell scripts that start Java. Most tests give them a stand-in for it. */
class LauncherIT {
  @TempDir Path folder;

  private Path script(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, "#!/bin/sh\n" + text).toFile().setExecutable(true)).isTrue();
    return file;
  }

  /** A Java that prints its arguments, and cannot make a class archive. */
  private Path fakeJava(String version) throws IOException {
    script("a jdk/bin/java", "case $* in *Rehearsal*) exit 1 ;; esac; printf '%s\\n' \"$@\"");
    Files.writeString(folder.resolve("a jdk/release"), "JAVA_VERSION=\"" + version + "\"\n");
    return folder.resolve("a jdk");
  }

  private Outcome installed(Path javaHome, String arguments) {
    String line =
        """
        home=$PWD; cd "$FOLDER"; mkdir -p bin lib; cp "$home/src/launcher/rackql" bin
        ln -sfn "$home/src/launcher" lib/launcher; [ -f lib/rackql.jar ] || : >lib/rackql.jar
        bin/rackql %s
        """;
    Map<String, String> environment =
        Map.of(
            "FOLDER", folder.toString(),
            "JAVA_HOME", javaHome.toString(),
            "XDG_CACHE_HOME", folder.toString(),
            "RACKQL_OPTS", "");
    Outcome outcome =
        Launch.of(List.of("sh", "-c", line.formatted(arguments)), environment).finish();
    Launch.awaitArchive(folder.resolve("rackql"));
    return outcome;
  }

  @ParameterizedTest
  @CsvSource({
    "find cat, false",
    "check play, false",
    "check sql serve import, false",
    "study add import, false",
    "--db play find cat, false",
    "-l sql find 'a - b', false",
    "replay a.gcg, false",
    "lexicon list, false",
    "'', false",
    "find -, true",
    "find cat --phrase, true",
    "replay a.gcg --analyze, true",
    "--db find --debug lexicon -l list train, true",
    "--lexicon=csw selfplay, true"
  })
  void theCommandDecidesWhetherWorkIsLong(String arguments, boolean isLong) throws IOException {
    String options = installed(fakeJava("17.0.9"), arguments).succeeded().out();
    assertThat(options.contains("TieredStopAtLevel=1")).isNotEqualTo(isLong);
  }

  @Test
  void everyLineOfLongWorkNamesACommand() throws IOException {
    Map<String, CommandLine> commands = Cli.commandLine().getSubcommands();
    assertThat(Files.readAllLines(Path.of("src/launcher/long-work.txt")))
        .filteredOn(line -> !line.startsWith("#"))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              String[] words = line.split(" ", -1);
              assertThat(commands).containsKey(words[0]);
              var command = commands.get(words[0]).getCommandSpec();
              assertThat(
                      words.length == 1
                          || command.subcommands().containsKey(words[1])
                          || command.optionsMap().containsKey(words[1])
                          || command.subcommands().values().stream()
                              .anyMatch(
                                  each -> each.getCommandSpec().optionsMap().containsKey(words[1])))
                  .isTrue();
            });
  }

  @Test
  void aStubWithNoJavaBehindItIsExplainedAndLeavesNothing() throws IOException {
    script("usr/bin/java", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    assertThat(installed(folder.resolve("usr"), "find cat"))
        .isEqualTo(
            new Outcome(
                3, "", "rackql needs Java 17 or later. Install a JDK, or set JAVA_HOME.\n"));
    assertThat(folder.resolve("rackql")).doesNotExist();
  }

  @Test
  void aStubLeadsToTheJavaBehindIt() throws IOException {
    script(
        "usr/bin/java",
        "printf '    java.%s\\n' 'version = 21.0.1' 'home = " + fakeJava("21") + "' >&2");
    assertThat(installed(folder.resolve("usr"), "find '*'").succeeded().out())
        .endsWith("Main\nfind\n*\n");
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_402", "11.0.2"})
  void anOldJavaIsNamed(String version) throws IOException {
    assertThat(installed(fakeJava(version), "find cat").err())
        .startsWith("rackql needs Java 17")
        .endsWith("a jdk/bin/java is older.\n");
  }

  @Test
  void anArchiveThatCouldNotBeMadeIsTriedAgainAfterADay() throws IOException {
    Path java = fakeJava("17");
    installed(java, "--version").succeeded();
    Path archive;
    try (Stream<Path> files = Files.list(folder.resolve("rackql"))) {
      archive = files.findFirst().orElseThrow();
    }
    Instant now = Instant.now();
    for (int hours : List.of(2, 26)) {
      var then = FileTime.from(now.minus(Duration.ofHours(hours)));
      Files.setLastModifiedTime(archive, then);
      assertThat(installed(java, "--version").succeeded().out()).doesNotContain("SharedArchive");
      assertThat(Files.getLastModifiedTime(archive).compareTo(then) > 0).isEqualTo(hours > 24);
    }
  }

  @Slow
  @Test
  void withNoLauncherTheJarTellsAPipeFromATerminal() {
    TestDb db = TestDb.small(folder);
    String find =
        "TERM=xterm %s/bin/java -jar target/rackql.jar find cat"
            .formatted(System.getProperty("java.home"));
    for (String pipe : List.of("", " </dev/null", " | cat")) {
      Outcome shown = Launch.shell(db, "script -qec '" + find + pipe + "' /dev/null").finish();
      assertThat(shown.succeeded().out().contains("\u001b[1m")).isNotEqualTo(pipe.contains("|"));
    }
  }

  @Test
  void theUsersChoiceOfCollectorHolds() {
    TestDb db = TestDb.small(folder);
    String line = "echo cat | JDK_JAVA_OPTIONS=-XX:+UseG1GC \"$RACKQL\" find - --limit 1";
    assertThat(Launch.shell(db, line).finish().succeeded().out()).contains("act");
  }
}
