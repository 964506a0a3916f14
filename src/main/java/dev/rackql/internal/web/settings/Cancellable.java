package dev.rackql.internal.web.settings;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.Progress;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.data.Databases;
import dev.rackql.internal.store.Database;
import dev.rackql.internal.web.http.Routes;
import java.util.concurrent.CancellationException;

/**
 * Runs long work so that the page can show its progress and cancel it. The work opens the database
 * for itself, as a command does, and ends at its next report of progress. A write makes its last
 * report before it replaces the file, so a cancelled one has changed nothing.
 */
final class Cancellable {
  private Cancellable() {}

  /**
   * Does the work, or throws if it was cancelled.
   *
   * @param label what the history of the database calls the work
   */
  static <R> R run(String label, Request<R> work, Scope scope) {
    Caller page = scope.caller();
    var progress =
        new Progress() {
          @Override
          public void update(String task, long done, long total) {
            if (page.isStopped()) {
              throw new CancellationException();
            }
            page.update(task, done, total);
          }
        };
    // News, such as what a new word list did to the cards, reaches the page along with the
    // warnings.
    var messages =
        new Messages() {
          @Override
          public void warn(Message warning) {
            page.warn(warning);
          }

          @Override
          public void tell(Message news) {
            page.warn(news);
          }
        };
    var caller = new Caller(progress, messages, page);
    try (Database own = Databases.open(scope.database().files().given(), caller).neverCreate()) {
      return work.run(
          Routes.forChange(label, new Scope(own, scope.lexicon(), caller, "", scope.clock())));
    } catch (RuntimeException | OutOfMemoryError e) {
      if (FailureException.causes(e, CancellationException.class).findAny().isPresent()) {
        throw new BadInputException("Cancelled. Nothing was changed.", e);
      }
      if (FailureException.isOutOfMemory(e)) {
        throw new FailureException("There is not enough memory for that. Nothing was changed.", e);
      }
      throw e;
    }
  }
}
