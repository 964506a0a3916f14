package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** A real {@code rackql serve} process on a free loopback port. */
public record Served(Launch launch, String url) implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Served start(TestDb db, String... jvmOptions)
      throws IOException, InterruptedException {
    String options =
        System.getenv().getOrDefault("RACKQL_OPTS", "")
            + " -Xmx512m "
            + String.join(" ", jvmOptions);
    Launch launch =
        Launch.of(
            List.of(Launch.launcher(), "serve", "--port", "0"),
            // Named as the usual database is, without its ending.
            Map.of(
                "RACKQL_DB", db.file().toString().replace(".mv.db", ""), "RACKQL_OPTS", options));
    return new Served(launch, launch.await("Ctrl-C").replaceFirst("(?s).*(http://\\S+).*", "$1"));
  }

  /** Names and values take turns. */
  public static String form(String... params) {
    return IntStream.range(0, params.length / 2)
        .mapToObj(i -> params[2 * i] + "=" + URLEncoder.encode(params[2 * i + 1], UTF_8))
        .collect(joining("&"));
  }

  public CompletableFuture<HttpResponse<String>> start(String path, String... params) {
    return HTTP.sendAsync(
        HttpRequest.newBuilder(URI.create(url + path + "?" + form(params))).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  public HttpResponse<String> get(String path, String... params) {
    return start(path, params).join();
  }

  /** With the header that only the page's own script can send. */
  public HttpResponse<String> asPage(String path, String... params) {
    var request = HttpRequest.newBuilder(URI.create(url + path + "?" + form(params)));
    return HTTP.sendAsync(
            request.header("Rackql-Page", "1").build(), HttpResponse.BodyHandlers.ofString())
        .join();
  }

  public int port() {
    return URI.create(url).getPort();
  }

  @Override
  public void close() {
    launch.process().destroy();
    launch.finish();
  }
}
