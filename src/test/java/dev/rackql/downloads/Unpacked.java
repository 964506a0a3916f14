package dev.rackql.downloads;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rackql.testing.Launch;
import dev.rackql.testing.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A download on the computer of a user who has no Java. The name of their folder has a space, an
 * accent, and a letter that the code page of western Windows lacks.
 */
final class Unpacked {
  static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");
  private static final List<String> SYSTEM_PROGRAMS =
      List.of("sh cat dd env grep mkdir mkfifo mktemp readlink rm sed setsid tee".split(" "));

  final Path home;
  final Path folder;

  /** Where commands run. */
  Path place;

  final boolean isWindows;
  final boolean isUnderWine;
  final Map<String, String> environment = new HashMap<>();

  Unpacked(Path download, Path scratch) throws IOException {
    String name = download.getFileName().toString();
    home = Files.createDirectory(scratch.resolve("Zoé Żak"));
    place = home;
    folder = home.resolve(name.replaceFirst("\\.(zip|tar\\.gz)$", ""));
    isWindows = name.endsWith(".zip");
    isUnderWine = isWindows && !Launch.IS_WINDOWS;
    if (isWindows) {
      try (var zip = FileSystems.newFileSystem(download)) {
        PathUtils.copyDirectory(zip.getPath("/"), home);
      }
    } else {
      List<String> tar = List.of("tar", "-xzf", download.toString(), "-C", home.toString());
      Launch.of(tar, Map.of()).finish().succeeded();
    }

    for (String kept : List.of("SystemRoot", "TEMP", "TMP", "USERPROFILE")) {
      environment.compute(kept, (variable, none) -> System.getenv(variable));
    }
    environment.put("HOME", home.toString());
    environment.put("PATH", programs().toString());
    if (isUnderWine) {
      Path wine = Path.of(System.getProperty("user.home"), ".cache/rackql-wine");
      environment.put("WINEPREFIX", Files.createDirectories(wine).toString());
    }
    if (isWindows) {
      // Wine would replace LOCALAPPDATA with its own.
      environment.put(isUnderWine ? "XDG_DATA_HOME" : "LOCALAPPDATA", asSeen(home.resolve("data")));
      environment.putAll(Map.of("LANG", "C.UTF-8", "WINEDEBUG", "-all", "TERM", "xterm"));
    }
  }

  /** The few that a launcher needs, and a stand-in for the browser, which Wine also calls. */
  private Path programs() throws IOException {
    Path programs = Files.createDirectory(home.resolve("programs"));
    for (String name : SYSTEM_PROGRAMS) {
      script(programs.resolve(name), "exec " + onPath(name) + " \"$@\"");
    }
    script(programs.resolve("xdg-open"), "printf '%s\\n' \"$1\" >>'" + file("opened", "") + "'");
    return programs;
  }

  private static void script(Path file, String line) throws IOException {
    assertThat(Files.writeString(file, "#!/bin/sh\n" + line).toFile().setExecutable(true)).isTrue();
  }

  static Path onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(place -> Path.of(place, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElse(Path.of("/missing", program));
  }

  private String asSeen(Path path) {
    return isUnderWine ? "Z:" + path.toString().replace('/', '\\') : path.toString();
  }

  Path database() {
    String data = IS_MAC ? "Library/Application Support" : ".local/share";
    return home.resolve(isWindows ? "data" : data).resolve("rackql/rackql.mv.db");
  }

  /** Writes a file in the user's folder, where the commands run. */
  Path file(String name, String text) throws IOException {
    return Files.writeString(home.resolve(name), text, UTF_8);
  }

  List<String> command(String... args) {
    return line(isWindows ? "bin/rackql.exe" : "bin/rackql", args);
  }

  private List<String> line(String program, String... args) {
    var line = new ArrayList<String>(isUnderWine ? List.of(onPath("wine").toString()) : List.of());
    line.add(folder.resolve(program).toString());
    line.addAll(List.of(args));
    return line;
  }

  Launch start(List<String> line, String input) throws IOException {
    var builder = new ProcessBuilder(line).directory(place.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Path typed = Files.writeString(Files.createTempFile(home, "typed", ""), input);
    return Launch.of(builder.redirectInput(typed.toFile()));
  }

  Outcome type(String input, String... args) throws IOException {
    return start(command(args), input).finish();
  }

  /** Returns the lines that it prints. */
  List<String> run(String... args) throws IOException {
    return type("", args).succeeded().lines();
  }

  /** The rows of a statement as CSV, without their heading. */
  List<String> sql(String statement) throws IOException {
    return run("sql", statement, "--format", "csv").stream().skip(1).toList();
  }

  Launch doubleClick() throws IOException {
    return start(line(isWindows ? "Start rackql.exe" : "start-rackql"), "");
  }

  /** Waits until the browser has been asked to open so many addresses, and returns the last. */
  String awaitOpened(int count) throws IOException, InterruptedException {
    Path opened = home.resolve("opened");
    for (int tries = 0; tries < 3000 && Files.readAllLines(opened).size() < count; tries++) {
      Thread.sleep(20);
    }
    assertThat(Files.readAllLines(opened)).hasSize(count);
    return Files.readAllLines(opened).get(count - 1);
  }
}
