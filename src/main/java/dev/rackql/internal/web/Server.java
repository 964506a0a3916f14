package dev.rackql.internal.web;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Resources;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.web.http.Client;
import dev.rackql.internal.web.http.Jobs;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.ServerKey;
import dev.rackql.internal.web.http.WebLimits;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The page and its API, for browsers on this machine only. */
public final class Server implements AutoCloseable {
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors"
          + " 'none'";
  private static final String TOO_LARGE = "The request is larger than the limit of 1 MB.";
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /**
   * The routes on words and positions, which need no key unless a request brings SQL or stores a
   * game.
   */
  private static final Set<String> OPEN =
      Set.of(
          "find",
          "export",
          "check",
          "odds",
          "lexicons",
          "moves",
          "analyze",
          "replay",
          "stop",
          "page/setup",
          "page/find",
          "page/open",
          "page/position",
          "page/score",
          "page/opponent",
          "page/play");

  private final Scope scope;
  private final ServerKey key;
  private final JournalTimer journalTimer;
  private final Jobs jobs = new Jobs();
  private final Map<String, BiFunction<Params, Scope, Reply>> routes = new LinkedHashMap<>();
  private final Javalin javalin;

  public Server(Scope scope) {
    this.scope = scope;
    this.key = ServerKey.of(scope.database().files());
    this.journalTimer = new JournalTimer(scope.caller());
    var sandbox = new Sandbox(scope.database().files().file());
    var words = new WordRoutes(sandbox);
    var sql = new SqlRoutes(sandbox);
    var analyses = new Limiter(3);
    var boards = new BoardRoutes(analyses);
    var study = new StudyRoutes(sandbox, journalTimer);
    var games = new GameRoutes(analyses);
    routes.put("find", words::find);
    routes.put("export", words::export);
    routes.put("check", words::check);
    routes.put("odds", words::odds);
    routes.put("sql", sql::run);
    routes.put("lexicons", words::lexicons);
    routes.put("moves", boards::moves);
    routes.put("analyze", boards::analyze);
    routes.put("replay", boards::replay);
    routes.put("stop", this::stop);
    // These serve the page alone, and are no part of the API.
    routes.put("page/setup", (params, asked) -> PageSetup.of(params, asked, key));
    routes.put("page/find", words::cards);
    routes.put("page/sql", sql::show);
    routes.put("page/sql-file", sql::file);
    routes.put("page/open", PageBoards::open);
    routes.put("page/position", PageBoards::position);
    routes.put("page/score", PageBoards::score);
    routes.put("page/opponent", PageBoards::opponent);
    routes.put("page/play", new PlayRoutes(analyses)::play);
    routes.put("page/study-decks", study::decks);
    routes.put("page/study-progress", study::progress);
    routes.put("page/study-next", study::next);
    routes.put("page/study-guess", study::guess);
    routes.put("page/study-answer", study::answer);
    routes.put("page/study-undo", study::undo);
    routes.put("page/study-add", study::add);
    routes.put("page/progress", this::progress);
    routes.put("page/games", GameRoutes::season);
    routes.put("page/games-import", GameRoutes::store);
    routes.put("page/games-review", games::review);
    routes.put("page/games-merge", GameRoutes::merge);
    routes.put("page/game", GameRoutes::game);
    routes.put("page/game-lexicon", GameRoutes::setLexicon);
    routes.put("page/game-try", games::tryAgain);
    routes.put("page/game-file", GameRoutes::file);
    routes.put("page/game-delete", GameRoutes::delete);
    javalin = Javalin.create(this::configure);
  }

  /** The paths that scripts may rely on. */
  public List<String> apiPaths() {
    return routes.keySet().stream()
        .filter(name -> !name.startsWith("page/"))
        .map(Server::path)
        .sorted()
        .toList();
  }

  private static String path(String route) {
    return (route.startsWith("page/") ? "/" : "/api/") + route;
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.maxRequestSize = WebLimits.REQUEST_BYTES;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.routes.before(Server::guard);
    routes.forEach(
        (name, route) -> {
          Handler handler = request -> answer(request, name, route);
          config.routes.get(path(name), handler);
          config.routes.post(path(name), handler);
        });
    config.routes.get("/", request -> sendFile(request, "index.html"));
    config.routes.get("/<file>", request -> sendFile(request, request.pathParam("file")));
    config.routes.exception(
        HttpResponseException.class,
        (error, request) ->
            fail(
                request,
                error.getStatus(),
                error.getStatus() == 413 ? TOO_LARGE : error.getMessage()));
    config.routes.exception(
        Limiter.BusyException.class, (error, request) -> fail(request, 503, error.getMessage()));
    config.routes.exception(
        Exception.class,
        (error, request) -> fail(request, 500, FailureException.describe(error).in(Wording.NONE)));
  }

  private void answer(Context request, String name, BiFunction<Params, Scope, Reply> route) {
    var params = new Params(request, key);
    var client = new Client(request, params, jobs);
    String asked = requireNonNullElse(params.text("lexicon"), "");
    ZoneId zone = params.zone();
    String lexicon = asked.isEmpty() ? scope.lexicon() : asked;
    // It tells the page when what it knows of a lexicon may be out of date.
    request.header("Rackql-Stamp", String.valueOf(scope.database().version()));
    try {
      if (!OPEN.contains(name)) {
        params.requireKey();
      }
      send(
          request,
          route.apply(
              params,
              new Scope(
                  scope.database(),
                  lexicon,
                  new Caller(client, client, client),
                  name.replace("page/", "the page: "),
                  () -> OffsetDateTime.now(zone))));
    } catch (ServerKey.MissingException e) {
      fail(request.header("WWW-Authenticate", "Bearer"), 401, key.refusal(params.isFromPage()));
    } catch (BadInputException e) {
      send(request.status(400), client.error(e.message()));
    }
    if (!client.warnings().isEmpty()) {
      request.header("Rackql-Warnings", client.warnings());
    }
  }

  /**
   * Refuses requests from other sites. Their pages can make a browser send requests here, even
   * under a host name that they point at this machine.
   */
  private static void guard(Context request) {
    request
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    String host = String.valueOf(request.header("Host"));
    String origin = request.header("Origin");
    String site = requireNonNullElse(request.header("Sec-Fetch-Site"), "none");
    boolean fromElsewhere = site.endsWith("-site") && !request.path().equals("/");
    if (!LOOPBACK.matcher(host).matches()
        || (origin != null && !origin.equalsIgnoreCase("http://" + host))
        || fromElsewhere) {
      throw new HttpResponseException(403, "rackql answers only its own page, at localhost.");
    }
    if (request.isMultipart()) {
      throw new HttpResponseException(415, "Send parameters in the URL, or as a URL-encoded form.");
    }
  }

  private Reply stop(Params params, Scope unused) {
    jobs.stop(params.required("job"));
    return Reply.json(List.of());
  }

  private Reply progress(Params params, Scope unused) {
    return Reply.json(jobs.progress(params.required("of")));
  }

  private static void sendFile(Context request, String name) {
    byte[] file =
        Optional.of(name)
            .filter(each -> each.matches("([a-z]+/)?[a-z-]+\\.(html|css|js|svg)"))
            .flatMap(each -> Resources.bytes("web/" + each))
            .orElseThrow(() -> new HttpResponseException(404, "There is no such page."));
    String type = TYPES.get(name.substring(name.indexOf('.') + 1));
    send(request, new Reply(type + "; charset=utf-8", file, null));
  }

  private static void send(Context request, Reply reply) {
    if (reply.fileName() != null) {
      request.header("Content-Disposition", "attachment; filename=\"" + reply.fileName() + "\"");
    }
    request.contentType(reply.type()).result(reply.body());
  }

  private static void fail(Context request, int status, @Nullable String message) {
    send(request.status(status), Reply.error(String.valueOf(message)));
  }

  /** Starts on a port, or for 0 on any that is free, and returns the page's URL, with the key. */
  public String start(int port) {
    // A quiz that was killed may have left answers there.
    journalTimer.soon(scope);
    return "http://127.0.0.1:" + javalin.start("127.0.0.1", port).port() + "/?key=" + key.text();
  }

  public void join() throws InterruptedException {
    javalin.jettyServer().server().join();
  }

  @Override
  public void close() {
    jobs.stopAll();
    javalin.stop();
    journalTimer.close();
  }
}
