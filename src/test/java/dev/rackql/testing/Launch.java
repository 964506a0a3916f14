package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A real process, with its output in files so that it never blocks. */
public record Launch(Process process, Path out, Path err) {
  private static final String LAUNCHER = Path.of("rackql").toAbsolutePath().toString();
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';
  private static boolean isReady;

  /**
   * Starts a line of shell whose rackql shows its progress, so that a test can wait for a stage.
   */
  public static final String WATCHED = "RACKQL_OPTS=\"$RACKQL_OPTS -Drackql.terminals=2\" exec ";

  /** Its path, once it has made its class archive, which it does in the background. */
  public static synchronized String launcher() {
    if (!isReady) {
      of(List.of(LAUNCHER, "--version"), Map.of()).finish().succeeded();
      awaitArchive(Path.of("target/cache"));
      isReady = true;
    }
    return LAUNCHER;
  }

  /** What starts rackql with these options for Java: the launcher, which is not for Windows. */
  public static ProcessBuilder builder(TestDb db, String options, String... args) {
    List<String> command = new ArrayList<>();
    if (IS_WINDOWS) {
      command.add(System.getProperty("java.home") + "/bin/java");
      command.addAll(List.of(("-XX:+UseSerialGC " + options).strip().split(" +", -1)));
      command.addAll(List.of("-jar", "target/rackql.jar"));
    } else {
      command.add(launcher());
    }
    command.addAll(List.of(args));
    var builder = new ProcessBuilder(command);
    builder.environment().putAll(Map.of("RACKQL_DB", db.file().toString(), "RACKQL_OPTS", options));
    return builder;
  }

  public static void awaitArchive(Path cache) {
    do {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    } while (Files.isSymbolicLink(cache.resolve("lock")));
  }

  public static Launch of(List<String> command, Map<String, String> environment) {
    var builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    return of(builder);
  }

  public static Launch of(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("rackql", ".out");
      Path err = Files.createTempFile("rackql", ".err");
      Stream.of(out, err).forEach(file -> file.toFile().deleteOnExit());
      return new Launch(
          builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Launch rackql(TestDb db, String... args) {
    return of(builder(db, System.getenv().getOrDefault("RACKQL_OPTS", ""), args));
  }

  /** A line of shell, in which {@code $RACKQL} is the launcher. */
  public static Launch shell(TestDb db, String line) {
    return of(
        List.of("bash", "-c", line),
        Map.of("RACKQL_DB", db.file().toString(), "RACKQL", launcher()));
  }

  public void type(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Waits until either stream has shown the text, and returns standard output so far. */
  public String await(String text) throws IOException, InterruptedException {
    for (int tries = 0; tries < 3000; tries++, Thread.sleep(20)) {
      String printed = new String(Files.readAllBytes(out), UTF_8);
      if (printed.contains(text) || new String(Files.readAllBytes(err), UTF_8).contains(text)) {
        return printed;
      }
    }
    process.destroyForcibly();
    throw new AssertionError(
        "Never printed " + text + ": " + Files.readString(out) + Files.readString(err));
  }

  public Outcome finish() {
    try {
      process.getOutputStream().close();
      if (!process.waitFor(5, TimeUnit.MINUTES)) {
        process.destroyForcibly();
        throw new AssertionError("The process hangs");
      }
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
