package dev.rackql.internal.cli.core;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.Progress;
import dev.rackql.internal.Wording;
import dev.rackql.internal.cli.term.Streams;
import org.jspecify.annotations.Nullable;

/** Standard error: a command's messages and, on a terminal, its progress bar. */
public final class Console implements Progress, Messages {
  private static final int BAR_WIDTH = 30;

  private final Streams streams;
  private Wording wording = new OptionWording(null, "rackql");
  private String shown = "";
  private @Nullable Message cutShort;

  Console(Streams streams) {
    this.streams = streams;
  }

  void useWording(Wording named) {
    wording = named;
  }

  public Wording wording() {
    return wording;
  }

  @Override
  public void update(String task, long done, long total) {
    if (streams.errIsTerminal()) {
      long percent = total == 0 ? 0 : Math.min(100, 100 * done / total);
      int filled = (int) (percent * BAR_WIDTH / 100);
      String bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
      show(total == 0 ? task + "..." : task + " " + bar + " " + percent + "%");
    }
  }

  @Override
  public void finish() {
    show("");
  }

  @Override
  public synchronized void tell(Message news) {
    finish();
    streams.note(news.in(wording));
  }

  @Override
  public void warn(Message warning) {
    tell("Warning: %s", warning);
  }

  @Override
  public void cutShort(Message why) {
    cutShort = why;
  }

  /** An incomplete answer is printed first, and then reported as an error. */
  public void failIfCutShort() {
    if (cutShort != null) {
      throw new BadInputException(cutShort, null);
    }
  }

  private synchronized void show(String line) {
    if (!line.equals(shown)) {
      String padding = " ".repeat(Math.max(0, shown.length() - line.length()));
      streams.err().print("\r" + line + padding + (line.isEmpty() ? "\r" : ""));
      shown = line;
    }
  }
}
