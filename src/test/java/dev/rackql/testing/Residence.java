package dev.rackql.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A user whose commands may go to a resident. The folder is that user's home and cache. */
public record Residence(Path folder, String launcher) implements AutoCloseable {
  public Residence(Path folder) {
    this(folder, Launch.launcher());
  }

  public Map<String, String> environment(TestDb db) {
    return Map.of(
        "XDG_CACHE_HOME",
        folder.toString(),
        "RACKQL_OPTS",
        "",
        "RACKQL_RESIDENT",
        "",
        "RACKQL_DB",
        db.file().toString(),
        "RACKQL",
        launcher);
  }

  /** Starts a line of shell in the folder. It uses a resident if there is one, as a script does. */
  public Launch shell(TestDb db, String line) {
    var builder = new ProcessBuilder(List.of("bash", "-c", line)).directory(folder.toFile());
    builder.environment().putAll(environment(db));
    return Launch.of(builder);
  }

  public Outcome plain(TestDb db, String line) {
    return shell(db, "export RACKQL_RESIDENT=0; " + line).finish();
  }

  /** Leaves too little memory for Java to start, so that only the resident can answer. */
  public Outcome served(TestDb db, String line) {
    return shell(db, "ulimit -v 200000; " + line).finish();
  }

  /** Starts a resident unless there is one, and returns it when it is ready. */
  public ProcessHandle start(TestDb db) {
    if (resident().isEmpty()) {
      shell(db, "RACKQL_RESIDENT=300 \"$RACKQL\" sql 'select 1'").finish().succeeded();
      await(() -> resident().isPresent());
    }
    return resident().orElseThrow();
  }

  /** The rooms that are open for calls, or were when their resident was killed. */
  public List<Path> rooms() {
    File[] all = folder.resolve("rackql/residents").toFile().listFiles();
    return Stream.of(all == null ? new File[0] : all)
        .map(File::toPath)
        .filter(room -> Files.isSymbolicLink(room.resolve("code")))
        .toList();
  }

  public Optional<ProcessHandle> resident() {
    return ProcessHandle.allProcesses()
        .filter(process -> rooms().stream().anyMatch(room -> isIn(process, room)))
        .findAny();
  }

  private static boolean isIn(ProcessHandle process, Path room) {
    try {
      Path link = Files.readSymbolicLink(room.resolve("process"));
      return link.startsWith("/proc/" + process.pid()) && isRunning(process);
    } catch (IOException justDeleted) {
      return false;
    }
  }

  /** Where nothing reaps orphans, a dead one still counts as alive, but it has no command. */
  public static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  /** A line of Linux's status of the resident, such as VmHWM, in kB. */
  public long kilobytes(String name) {
    Path status = Path.of("/proc/" + resident().orElseThrow().pid(), "status");
    try {
      return Long.parseLong(
          Files.readString(status).replaceFirst("(?s).*" + name + ":\\s*(\\d+).*", "$1"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void await(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofMinutes(1));
      LockSupport.parkNanos(50_000_000);
    }
  }

  @Override
  public void close() {
    resident()
        .ifPresent(
            process -> {
              process.destroy();
              await(() -> !isRunning(process));
            });
  }
}
