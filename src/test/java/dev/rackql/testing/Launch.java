package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A real process, with its output in files so that it never blocks. */
public record Launch(Process process, Path out, Path err) {
  private static final String LAUNCHER = Path.of("rackql").toAbsolutePath().toString();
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

  public static void awaitArchive(Path cache) {
    do {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    } while (Files.isSymbolicLink(cache.resolve("lock")));
  }

  public static Launch of(List<String> command, Map<String, String> environment) {
    try {
      Path out = Files.createTempFile("rackql", ".out");
      Path err = Files.createTempFile("rackql", ".err");
      Stream.of(out, err).forEach(file -> file.toFile().deleteOnExit());
      var builder =
          new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
      builder.environment().putAll(environment);
      return new Launch(builder.start(), out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Launch rackql(TestDb db, String... args) {
    return of(
        Stream.concat(Stream.of(launcher()), Stream.of(args)).toList(),
        Map.of("RACKQL_DB", db.file().toString()));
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
