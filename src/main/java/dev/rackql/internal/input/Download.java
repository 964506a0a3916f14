package dev.rackql.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Limits;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;

/** Fetches a file whole, or not at all. */
final class Download {
  /** How long a server may stay silent. */
  static final Duration PATIENCE = Duration.ofSeconds(20);

  /** A server that only trickles gets this many times that in all. */
  private static final int TOTAL_PATIENCE = 30;

  private static final int MOST_REDIRECTS = 10;

  private Download() {}

  static Input fetch(String url, Duration patience) {
    try {
      URI uri = new URI(url.replace(" ", "%20"));
      for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
        var http = (HttpURLConnection) uri.toURL().openConnection();
        try {
          http.setInstanceFollowRedirects(false);
          http.setConnectTimeout((int) patience.toMillis());
          http.setReadTimeout((int) patience.toMillis());
          http.setRequestProperty("User-Agent", "rackql");
          http.setRequestProperty("Accept", "*/*");
          String location = http.getHeaderField("Location");
          if (http.getResponseCode() / 100 != 3 || location == null) {
            return body(url, http, patience.multipliedBy(TOTAL_PATIENCE));
          }
          uri = uri.resolve(new URI(location.replace(" ", "%20")));
          if (!String.valueOf(uri.getScheme()).matches("(?i)https?")) {
            throw refused(url, "it redirects to something that is no web address");
          }
        } finally {
          http.disconnect();
        }
      }
      throw refused(url, "it redirects more than " + MOST_REDIRECTS + " times");
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw refused(url, "it is no valid URL");
    } catch (SocketTimeoutException e) {
      throw new FailureException(
          "Cannot download " + url + ": it timed out. Try again, or save the file and import that.",
          e);
    } catch (UnknownHostException e) {
      throw new FailureException("Cannot download " + url + ": the host was not found.", e);
    } catch (IOException e) {
      throw FailureException.of("Cannot download " + url, e);
    }
  }

  private static Input body(String url, HttpURLConnection http, Duration total) throws IOException {
    if (http.getResponseCode() != HttpURLConnection.HTTP_OK) {
      throw refused(url, "the server answered " + http.getResponseCode());
    }
    long promised = http.getContentLengthLong();
    if (promised > Limits.LIST_BYTES) {
      throw Input.tooLarge(url, Limits.LIST_BYTES);
    }
    long deadline = System.nanoTime() + total.toNanos();
    try (InputStream in =
        new FilterInputStream(http.getInputStream()) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            if (System.nanoTime() - deadline > 0) {
              throw new SocketTimeoutException();
            }
            try {
              return super.read(buffer, offset, length);
            } catch (IOException e) {
              // Where Java 17 just ends a body that is too short, later ones throw.
              if (promised > 0 && "Premature EOF".equals(e.getMessage())) {
                return -1;
              }
              throw e;
            }
          }
        }) {
      Input input = Input.stream(url, in, Limits.LIST_BYTES);
      if (input.bytes().length < promised) {
        throw new IOException(
            "it was cut off after " + input.bytes().length + " of " + promised + " bytes");
      }
      if (String.valueOf(http.getContentType()).contains("html")
          && new String(input.bytes(), ISO_8859_1).contains("</")) {
        throw refused(url, "it is a web page. Use the link to the raw file");
      }
      return input;
    }
  }

  private static BadInputException refused(String url, String reason) {
    return new BadInputException("Cannot download " + url + ": " + reason + ".");
  }
}
