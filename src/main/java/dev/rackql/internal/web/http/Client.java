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
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The sender of one HTTP request. It words messages for the page or for a script, collects the
 * warnings, and knows whether the sender has gone.
 */
public final class Client implements Progress, Messages, StopSignal, Wording {
  private static final Map<String, String> CONTROLS =
      Map.of(
          "rack",
          "the Rack box",
          "anagram",
          "'Use every tile'",
          "phrase",
          "'Phrases'",
          "common",
          "'Common words'",
          "sort",
          "the order",
          "lexicon",
          "the Lexicon menu",
          "param",
          "a comment: -- param");

  private static final Map<String, String> BUTTONS =
      Map.of("games review", "the Review button", "study add", "'Add cards'");

  /** Servers and clients alike refuse long headers. */
  private static final int WARNING_BYTES = 4000;

  private final Params params;
  private final boolean isPage;
  private final BooleanSupplier stopped;
  private final DoubleConsumer advance;
  private final DisconnectWatch disconnect;
  private final Set<String> warnings = new CopyOnWriteArraySet<>();

  private record FieldError(String error, String field) {}

  public Client(Context request, Params params, Jobs jobs) {
    this.params = params;
    this.isPage = params.isFromPage();
    String job = params.text("job");
    this.stopped = jobs.isStopped(job);
    this.advance = progress -> jobs.setProgress(job, progress);
    this.disconnect = new DisconnectWatch(request);
  }

  /** A script sends parameters, and a person at the page sees boxes. */
  @Override
  public @Nullable String of(String field) {
    if (!params.offers(field)) {
      return null;
    }
    return isPage
        ? CONTROLS.getOrDefault(field, "the '" + field.replace('-', ' ') + "' box")
        : "the parameter '" + field + "'";
  }

  @Override
  public @Nullable String command(Message line) {
    return isPage ? BUTTONS.get(line.commandName()) : null;
  }

  /** The page is also told which field is at fault, so that it can mark its box. */
  public Reply error(Message message) {
    String text = message.in(this).replaceFirst("^the ", "The ");
    return isPage
        ? Reply.json(new FieldError(text, message.subject().orElse("")))
        : Reply.error(text);
  }

  @Override
  public void update(String task, long done, long total) {
    if (total > 0) {
      advance.accept((double) done / total);
    }
  }

  @Override
  public void warn(Message message) {
    warnings.add(message.in(this));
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
