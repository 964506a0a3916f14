package dev.rackql.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.rackql.internal.Limits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
  private HttpServer server;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    serve("/list", 200, "Content-Type", "text/plain", "ant\nbee\n", 0);
    serve("/moved", 302, "Location", "list", "-", 0);
    serve("/loop", 302, "Location", "/loop", "-", 0);
    serve("/missing", 404, "Content-Type", "text/plain", "not found", 0);
    serve("/page", 200, "Content-Type", "text/html", "<p>sign in</p>", 0);
    serve("/cut", 200, "Content-Type", "text/plain", "ant\n", 100);
    server.createContext("/silent", exchange -> {});
    server.createContext(
        "/stalled",
        exchange -> {
          exchange.sendResponseHeaders(200, 100);
          exchange.getResponseBody().write('a');
          exchange.getResponseBody().flush();
        });
    serve("/huge", 200, "Content-Type", "text/plain", "ant\n", Limits.LIST_BYTES);
    serve("/local", 302, "Location", "file:/list", "-", 0);
    server.start();
  }

  private void serve(
      String path, int status, String header, String value, String body, int missing) {
    server.createContext(
        path,
        exchange -> {
          exchange.getResponseHeaders().add(header, value);
          exchange.sendResponseHeaders(status, body.length() + missing);
          exchange.getResponseBody().write(body.getBytes(UTF_8));
          exchange.getResponseBody().flush();
          exchange.getResponseBody().close();
        });
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private Input fetch(String path) {
    return Download.fetch(
        "http://localhost:" + server.getAddress().getPort() + path,
        Duration.ofSeconds(path.matches("/silent|/stalled") ? 1 : 20));
  }

  @Test
  void followsARedirect() {
    assertThat(fetch("/moved").text()).isEqualTo("ant\nbee\n");
  }

  @ParameterizedTest
  @CsvSource({
    "/loop,redirects",
    "/missing,404",
    "/page,web page",
    "/cut,cut off",
    "/huge,limit",
    "/local,web address",
    "/stalled,timed out",
    "/silent,timed out"
  })
  void refusesAnythingButAWholeList(String path, String cause) {
    assertThatThrownBy(() -> fetch(path)).hasMessageContaining(cause);
  }
}
