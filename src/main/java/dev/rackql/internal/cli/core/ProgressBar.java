package dev.rackql.internal.cli.core;

import dev.rackql.internal.Message;
import dev.rackql.internal.Progress;
import dev.rackql.internal.cli.term.Streams;

/** Shows progress on one line of standard error, if that is a terminal. */
final class ProgressBar implements Progress {
  private static final int WIDTH = 30;

  private final Streams streams;
  private final Session session;
  private String shown = "";

  ProgressBar(Streams streams, Session session) {
    this.streams = streams;
    this.session = session;
  }

  @Override
  public void update(String task, long done, long total) {
    if (!streams.errIsTerminal()) {
      return;
    }
    long percent = total == 0 ? 0 : Math.min(100, 100 * done / total);
    int filled = (int) (percent * WIDTH / 100);
    show(
        total == 0
            ? task + "..."
            : task + " " + "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + percent + "%");
  }

  @Override
  public void finish() {
    show("");
  }

  @Override
  public boolean isStopped() {
    return session.stopping;
  }

  @Override
  public synchronized void tell(String news) {
    finish();
    streams.note(news);
  }

  @Override
  public void warn(Message message) {
    tell("Warning: " + message.in(session));
  }

  @Override
  public void cutShort(Message why) {
    session.cutShort = why;
  }

  private synchronized void show(String line) {
    if (!line.equals(shown)) {
      streams
          .err()
          .print(
              "\r"
                  + line
                  + " ".repeat(Math.max(0, shown.length() - line.length()))
                  + (line.isEmpty() ? "\r" : ""));
      shown = line;
    }
  }
}
