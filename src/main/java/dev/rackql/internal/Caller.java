package dev.rackql.internal;

import java.lang.System.Logger.Level;

/**
 * Whoever asked for some work: a terminal, a browser or a program. Code that needs only one of its
 * three parts takes just that part.
 */
public record Caller(Progress progress, Messages messages, StopSignal stop)
    implements Progress, Messages, StopSignal {
  public static final Caller SILENT = hearing(warning -> {});

  /** A caller that takes messages, shows no progress and never stops the work. */
  public static Caller hearing(Messages messages) {
    return new Caller(new Progress() {}, messages, () -> false);
  }

  /**
   * A program. Messages go to the platform's logger, and interrupting this thread stops the work.
   */
  public static Caller logging(Wording wording) {
    var log =
        new Messages() {
          @Override
          public void warn(Message warning) {
            System.getLogger("dev.rackql").log(Level.WARNING, warning.in(wording));
          }

          @Override
          public void tell(Message news) {
            System.getLogger("dev.rackql").log(Level.INFO, news.in(wording));
          }
        };
    return new Caller(SILENT, log, Thread.currentThread()::isInterrupted);
  }

  @Override
  public void update(String task, long done, long total) {
    progress.update(task, done, total);
  }

  @Override
  public void finish() {
    progress.finish();
  }

  @Override
  public void warn(Message warning) {
    messages.warn(warning);
  }

  @Override
  public void tell(Message news) {
    messages.tell(news);
  }

  @Override
  public void cutShort(Message why) {
    messages.cutShort(why);
  }

  @Override
  public boolean isStopped() {
    return stop.isStopped();
  }
}
