package dev.rackql.internal.web.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.regex.Pattern;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Decides whose requests are answered at all. */
public record Guard(PhoneAccess phone) {
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors"
          + " 'none'";
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  /**
   * Whether the request came from this machine, and named it so. Another site can point its own
   * host name at this machine, and another device can claim any name. Neither gets an answer from a
   * route without the key.
   */
  public static boolean isAtLocalhost(Context request) {
    return sender(request).isLoopbackAddress()
        && LOOPBACK.matcher(String.valueOf(request.header("Host"))).matches();
  }

  private static InetAddress sender(Context request) {
    var connection =
        ServletContextRequest.getServletContextRequest(request.req()).getConnectionMetaData();
    return ((InetSocketAddress) connection.getRemoteSocketAddress()).getAddress();
  }

  /**
   * Refuses requests from other sites, whose pages can make a browser send them here, and from
   * strange devices.
   */
  public void check(Context request) {
    request
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    String origin = request.header("Origin");
    String site = requireNonNullElse(request.header("Sec-Fetch-Site"), "none");
    if (!isAtLocalhost(request) && !phone.admits(sender(request))) {
      throw new HttpResponseException(403, "rackql answers only its own page, at localhost.");
    }
    if ((origin != null && !origin.equalsIgnoreCase("http://" + request.header("Host")))
        || (site.endsWith("-site") && !request.path().equals("/"))) {
      throw new HttpResponseException(403, "rackql answers only its own page.");
    }
    if (request.isMultipart()) {
      throw new HttpResponseException(415, "Send parameters in the URL, or as a URL-encoded form.");
    }
  }
}
