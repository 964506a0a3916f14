package dev.rackql.internal.web;

import dev.rackql.internal.Caller;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.Quiz;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Applies the journal when the player pauses, so that an idle database is a single file. */
final class JournalTimer implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofSeconds(20);
  private static final Duration MOMENT = Duration.ofSeconds(1);

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Caller console;
  private @Nullable ScheduledFuture<?> planned;

  JournalTimer(Caller console) {
    this.console = console;
  }

  /** Starts the wait again. Call it after each answer. */
  void later(Scope scope) {
    plan(scope, PAUSE);
  }

  void soon(Scope scope) {
    plan(scope, MOMENT);
  }

  private synchronized void plan(Scope request, Duration wait) {
    if (planned != null) {
      planned.cancel(false);
    }
    var scope = new Scope(request.database(), request.lexicon(), console);
    planned = timer.schedule(() -> applyJournal(scope), wait.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** The cards are then read again, so that the next answer need not wait for that. */
  private static void applyJournal(Scope scope) {
    if (scope.database().hasJournal()) {
      new Quiz(null, 0).run(scope.withJournalApplied());
    }
  }

  @Override
  public synchronized void close() {
    if (planned != null) {
      planned.cancel(false);
    }
    timer.shutdown();
  }
}
