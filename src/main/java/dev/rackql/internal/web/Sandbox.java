package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.app.Watchdog;
import dev.rackql.internal.disk.Disk;
import dev.rackql.internal.web.SandboxMain.Outcome;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.WebLimits;
import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Runs a user's SQL or regular expression in a process of its own. H2 cannot always cancel a query,
 * and one that runs out of memory closes the database for all; a process can be killed.
 */
final class Sandbox {
  private static final Duration START_UP = Duration.ofSeconds(3);
  private static final String HEAP = "-Xmx512m";

  private final Path database;
  private final Limiter limiter = new Limiter(4);

  Sandbox(Path database) {
    this.database = database;
  }

  /**
   * Runs the task in a child process. Its warnings and its error reach the caller as if it had run
   * here.
   */
  @SuppressWarnings("unchecked") // The child answers with what the task returned.
  <T extends Serializable> T run(Request<T> task, Scope scope) {
    // The journal is applied here, so that this does not count against the query's time.
    scope.withJournalApplied();
    var order = new SandboxMain.Order(database.toString(), scope.lexicon(), task);
    Outcome outcome = limiter.run(() -> outcome(order, scope.caller()));
    if (outcome instanceof SandboxMain.Done done) {
      done.warnings().forEach(scope.caller()::warn);
      return (T) done.answer();
    }
    if (outcome instanceof SandboxMain.Refused refused) {
      throw new BadInputException(refused.why(), null);
    }
    if (outcome instanceof SandboxMain.Failed failed) {
      throw new FailureException(failed.why(), null);
    }
    throw new BadInputException(
        "The query needs more memory than the server gives one. Narrow it.");
  }

  private static Outcome outcome(SandboxMain.Order order, Caller caller) {
    Process process;
    try {
      process = child().redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      throw FailureException.of("Cannot run the query", e);
    }
    Callable<Outcome> exchange =
        () -> {
          SandboxMain.write(order, process.getOutputStream());
          return (Outcome) SandboxMain.read(process.getInputStream());
        };
    try {
      return Watchdog.run(
          WebLimits.QUERY_TIME.plus(START_UP), caller, process::destroyForcibly, exchange);
    } finally {
      process.destroyForcibly();
    }
  }

  /** A download uses its launcher, since java.exe cannot start from a folder of every name. */
  private static ProcessBuilder child() {
    if (!Sandbox.class.getModule().isNamed()) {
      return new ProcessBuilder(command());
    }
    String launcher = Disk.IS_WINDOWS ? "bin/rackql.exe" : "bin/rackql";
    var child =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home")).resolveSibling(launcher).toString());
    child.environment().putAll(Map.of("RACKQL_MAIN", "web.SandboxMain", "RACKQL_OPTS", HEAP));
    return child;
  }

  /** This JVM again, with the same class archive and a small heap. */
  private static List<String> command() {
    return Stream.of(
            Stream.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()),
            Stream.of("-Xlog:disable", "-XX:+UseSerialGC", "-XX:-UsePerfData", HEAP),
            ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("-XX:(SharedArchiveFile|AOTCache)=.*")),
            Stream.of("-cp", System.getProperty("java.class.path"), SandboxMain.class.getName()))
        .flatMap(part -> part)
        .toList();
  }
}
