package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** A real {@code rackql serve} process on a free loopback port. */
public record Served(Launch launch, String url, String key) implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Served start(TestDb db, String... jvmOptions)
      throws IOException, InterruptedException {
    String options =
        System.getenv().getOrDefault("RACKQL_OPTS", "")
            + " -Xmx512m "
            + String.join(" ", jvmOptions);
    // Named as the usual database is, without its ending.
    return of(Launch.builder(new TestDb(db.beside("")), options, "serve", "--port", "0"));
  }

  /** As a user's server is, with a worker for SQL started ahead. Most tests have no need of one. */
  public static Served startingAhead(TestDb db) throws IOException, InterruptedException {
    ProcessBuilder builder = Launch.builder(db, "", "serve", "--port", "0");
    builder.environment().remove("RACKQL_RESIDENT");
    return of(builder);
  }

  /** With more variables in its environment. */
  public static Served start(TestDb db, Map<String, String> variables)
      throws IOException, InterruptedException {
    ProcessBuilder builder = Launch.builder(db, "", "serve", "--port", "0");
    builder.environment().putAll(variables);
    return of(builder);
  }

  private static Served of(ProcessBuilder builder) throws IOException, InterruptedException {
    Launch launch = Launch.of(builder);
    String[] address =
        launch.await("Ctrl-C").replaceFirst("(?s).*(http://\\S+).*", "$1").split("\\?key=", 2);
    return new Served(launch, address[0], address[1]);
  }

  /** Names and values take turns. */
  public static String form(String... params) {
    return IntStream.range(0, params.length / 2)
        .mapToObj(i -> params[2 * i] + "=" + URLEncoder.encode(params[2 * i + 1], UTF_8))
        .collect(joining("&"));
  }

  public CompletableFuture<HttpResponse<String>> start(String path, String... params) {
    return HTTP.sendAsync(request(path, params).build(), HttpResponse.BodyHandlers.ofString());
  }

  public HttpResponse<String> get(String path, String... params) {
    return start(path, params).join();
  }

  /** With the header that only the page's own script can send. */
  public HttpResponse<String> asPage(String path, String... params) {
    var request = request(path, params);
    return HTTP.sendAsync(
            request.header("Rackql-Page", "1").build(), HttpResponse.BodyHandlers.ofString())
        .join();
  }

  public HttpResponse<String> withKey(String other, String path, String... params) {
    return new Served(launch, url, other).asPage(path, params);
  }

  private HttpRequest.Builder request(String path, String... params) {
    var request =
        HttpRequest.newBuilder(
            URI.create(url + path + (path.contains("?") ? "&" : "?") + form(params)));
    return key.isEmpty() ? request : request.header("Authorization", "Bearer " + key);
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
