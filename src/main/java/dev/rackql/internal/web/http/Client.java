package dev.rackql.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Message;
import dev.rackql.internal.Messages;
import dev.rackql.internal.Progress;
import dev.rackql.internal.StopSignal;
import dev.rackql.internal.Wording;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The sender of one HTTP request. It words messages for the page or for a script, collects the
 * warnings, and knows whether the sender has gone.
 */
public final class Client implements Progress, Messages, StopSignal {

  /** Servers and clients alike refuse long headers. */
  private static final int WARNING_BYTES = 4000;

  private final Wording wording;
  private final Transfers transfers;
  private final boolean isPage;
  private final BooleanSupplier stopped;
  private final Consumer<Jobs.Step> advance;
  private final DisconnectWatch disconnect;
  private final Set<String> warnings = new CopyOnWriteArraySet<>();

  private record FieldError(String error, String field) {}

  public Client(Context request, Params params, Jobs jobs, Transfers transfers) {
    this.transfers = transfers;
    this.wording = params.wording();
    this.isPage = params.isFromPage();
    String job = params.text("job");
    this.stopped = jobs.isStopped(job);
    this.advance = progress -> jobs.setProgress(job, progress);
    this.disconnect = new DisconnectWatch(request);
  }

  public String text(Message message) {
    return transfers.withNames(message.in(wording));
  }

  /** The page is also told which field is at fault, so that it can mark its box. */
  public Reply error(Message message) {
    String text = text(message).replaceFirst("^the ", "The ");
    return isPage
        ? Reply.json(new FieldError(text, message.subject().orElse("")))
        : Reply.error(text);
  }

  @Override
  public void update(String task, long done, long total) {
    advance.accept(new Jobs.Step(task, total > 0 ? (double) done / total : null));
  }

  @Override
  public void warn(Message message) {
    warnings.add(text(message));
  }

  /**
   * For a script this is an error, since one that reads no headers would take part of the answer
   * for all of it.
   */
  @Override
  public void cutShort(Message why) {
    if (!isPage) {
      throw new BadInputException(why, null);
    }
    warn(why);
  }

  @Override
  public boolean isStopped() {
    return stopped.getAsBoolean() || disconnect.hasHappened();
  }

  /**
   * The warnings for a header, since the body holds only rows. Each is percent-encoded, with commas
   * between them.
   */
  public String warnings() {
    var header = new StringJoiner(",");
    int left = warnings.size();
    for (String warning : warnings) {
      if (header.length() + encoded(warning).length() <= WARNING_BYTES) {
        header.add(encoded(warning));
        left--;
      }
    }
    return (left == 0 ? header : header.add(encoded(left + " more are not shown."))).toString();
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
