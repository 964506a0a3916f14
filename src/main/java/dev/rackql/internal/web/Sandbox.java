package dev.rackql.internal.web;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.app.ChildJava;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.app.Watchdog;
import dev.rackql.internal.web.SandboxMain.Outcome;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.WebLimits;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Runs a user's SQL or regular expression in another process, a worker. H2 cannot always cancel a
 * query, and one that runs out of memory closes the database for all; a process can be killed. One
 * worker is kept warm between queries, and more are started for queries that come at once.
 */
final class Sandbox implements AutoCloseable {
  private static final Duration START_UP = Duration.ofSeconds(3);

  private final Path database;
  private final Limiter limiter = new Limiter(4);
  private @Nullable Process idle;
  private boolean startsAhead;
  private boolean isClosed;

  Sandbox(Path database) {
    this.database = database;
  }

  /** From now on, a worker is started before a query needs it. */
  synchronized void startAhead() {
    startsAhead = true;
    refill();
  }

  /**
   * Runs the task in a worker. Its warnings and its error reach the caller as if it had run here.
   */
  @SuppressWarnings("unchecked") // The worker answers with what the task returned.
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

  private Outcome outcome(SandboxMain.Order order, Caller caller) {
    Process worker = take();
    Callable<SandboxMain.Report> exchange =
        () -> {
          SandboxMain.write(order, worker.getOutputStream());
          return (SandboxMain.Report) SandboxMain.read(worker.getInputStream());
        };
    boolean isFit = false;
    try {
      var report =
          Watchdog.run(
              WebLimits.QUERY_TIME.plus(START_UP), caller, worker::destroyForcibly, exchange);
      isFit = report.isFit();
      return report.outcome();
    } finally {
      giveBack(worker, isFit);
    }
  }

  private synchronized Process take() {
    Process worker = idle;
    idle = null;
    try {
      return worker != null && worker.isAlive() ? worker : start();
    } catch (IOException e) {
      throw FailureException.of("Cannot run the query", e);
    }
  }

  private synchronized void giveBack(Process worker, boolean isFit) {
    if (isFit && idle == null && !isClosed) {
      idle = worker;
    } else {
      worker.destroyForcibly();
      refill();
    }
  }

  private void refill() {
    try {
      if (startsAhead && idle == null && !isClosed) {
        idle = start();
        SandboxMain.write(new SandboxMain.WarmUp(database.toString()), idle.getOutputStream());
      }
    } catch (IOException e) {
      // The next query tries again, and reports it.
    }
  }

  private static Process start() throws IOException {
    return ChildJava.running(SandboxMain.class, "-Xmx512m")
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    if (idle != null) {
      idle.destroyForcibly();
    }
  }
}
