package dev.rackql.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** Fetches a file whole, or not at all. */
public final class Download {
  /** A download fails if nothing arrives in one such period. */
  static final Duration TIMEOUT = Duration.ofSeconds(20);

  /** A whole download may take this many times as long. */
  private static final int TIMEOUTS_IN_ALL = 30;

  /** The client's own limit is 5, and can only be changed for the whole JVM. */
  private static final int MOST_REDIRECTS = 10;

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Download() {}

  /** A server's answer, whatever its status. */
  public record Answer(int status, HttpHeaders headers, Input body) {
    /** Refuses anything but the file that was asked for. */
    Input file() {
      if (status != 200) {
        throw refused(body.name(), "the server answered " + status);
      }
      if (headers.firstValue("Content-Type").orElse("").contains("html")
          && new String(body.bytes(), ISO_8859_1).contains("</")) {
        throw refused(body.name(), "it is a web page. Use the link to the raw file");
      }
      return body;
    }
  }

  static Input fetch(String url, Duration timeout) {
    return ask(url, null, Limits.LIST_BYTES, timeout).file();
  }

  /** Posts the JSON, or if there is none gets the address. The answer has at most so many bytes. */
  public static Answer ask(String url, @Nullable String json, int limit) {
    return ask(url, json, limit, TIMEOUT);
  }

  private static Answer ask(String url, @Nullable String json, int limit, Duration timeout) {
    try {
      URI uri = URI.create(url.replace(" ", "%20"));
      for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
        var request = HttpRequest.newBuilder(uri).timeout(timeout).header("User-Agent", "rackql");
        if (json != null) {
          request.header("Content-Type", "application/json").POST(BodyPublishers.ofString(json));
        }
        var response = CLIENT.send(request.build(), BodyHandlers.ofInputStream());
        try (var body = BoundedInputStream.builder().setInputStream(response.body()).get()) {
          Optional<String> location = response.headers().firstValue("Location");
          if (response.statusCode() / 100 != 3 || location.isEmpty()) {
            return new Answer(
                response.statusCode(),
                response.headers(),
                read(url, response, body, limit, timeout));
          }
          uri = uri.resolve(location.get().replace(" ", "%20"));
        }
      }
      throw refused(url, "it redirects more than " + MOST_REDIRECTS + " times");
    } catch (IllegalArgumentException e) {
      throw refused(url, "it is no valid web address, or redirects to none");
    } catch (HttpTimeoutException e) {
      throw failed(url, "it timed out. Try again, or save the file and import that", e);
    } catch (ConnectException e) {
      throw failed(url, "the host was not found, or refused the connection", e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof BadInputException tooLarge
          ? tooLarge
          : failed(url, "it was cut off", e);
    } catch (IOException | InterruptedException e) {
      throw failed(url, FailureException.reason(e), e);
    }
  }

  private static Input read(
      String url, HttpResponse<?> response, BoundedInputStream body, int limit, Duration timeout)
      throws ExecutionException, HttpTimeoutException, InterruptedException {
    if (response.headers().firstValueAsLong("Content-Length").orElse(0) > limit) {
      throw Input.tooLarge(url, limit);
    }
    // The client has no timeout for a body, so another thread reads it while this one watches.
    var reading = new FutureTask<>(() -> Input.stream(url, body, limit));
    var thread = new Thread(reading, "download");
    thread.setDaemon(true);
    thread.start();
    long received = 0;
    for (int waits = 1; thread.isAlive(); waits++) {
      thread.join(timeout.toMillis());
      if (thread.isAlive() && (body.getCount() == received || waits == TIMEOUTS_IN_ALL)) {
        throw new HttpTimeoutException(url);
      }
      received = body.getCount();
    }
    return reading.get();
  }

  private static BadInputException refused(String url, String reason) {
    return new BadInputException("Cannot download " + url + ": " + reason + ".");
  }

  private static FailureException failed(String url, String reason, Exception cause) {
    return new FailureException("Cannot download " + url + ": " + reason + ".", cause);
  }
}
