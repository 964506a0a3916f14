package dev.rackql.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.Wording;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.DamageException;
import dev.rackql.internal.web.http.Client;
import dev.rackql.internal.web.http.Guard;
import dev.rackql.internal.web.http.Jobs;
import dev.rackql.internal.web.http.Limiter;
import dev.rackql.internal.web.http.LocalNetwork;
import dev.rackql.internal.web.http.Params;
import dev.rackql.internal.web.http.PhoneAccess;
import dev.rackql.internal.web.http.Reply;
import dev.rackql.internal.web.http.Routes;
import dev.rackql.internal.web.http.ServerKey;
import dev.rackql.internal.web.http.Ticket;
import dev.rackql.internal.web.http.Transfers;
import dev.rackql.internal.web.http.WebLimits;
import dev.rackql.internal.web.settings.AccessRoutes;
import dev.rackql.internal.web.settings.CardboxRoutes;
import dev.rackql.internal.web.settings.DataRoutes;
import dev.rackql.internal.web.settings.LexiconRoutes;
import dev.rackql.internal.web.settings.ListRoutes;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.nio.channels.ServerSocketChannel;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** The page and its API. */
public final class Server implements AutoCloseable {
  private static final String TOO_LARGE = "The request is larger than the limit of 1 MB.";
  private static final String NO_KEY_HERE =
      "This device lacks the key. Scan the QR code in Settings, on the computer that runs rackql.";

  private final Scope scope;
  private final ServerKey key;
  private final JournalTimer journalTimer;
  private final Sandbox sandbox;
  private final Jobs jobs = new Jobs();
  private final Routes routes = new Routes();
  private final Transfers transfers = new Transfers();
  private final CompletableFuture<Boolean> quit = new CompletableFuture<>();
  private final PhoneAccess phone;
  private final Javalin javalin;

  public Server(Scope scope) {
    this(scope, LocalNetwork::all);
  }

  /**
   * Makes a server that has yet to be started.
   *
   * @param networks gives the networks on which to listen for phones
   */
  public Server(Scope scope, Supplier<List<LocalNetwork>> networks) {
    this.phone = new PhoneAccess(this::loopback, networks);
    this.scope = scope;
    this.key = ServerKey.of(scope.database().files());
    this.journalTimer = new JournalTimer(scope.caller());
    this.sandbox = new Sandbox(scope.database().files().file());
    var analyses = new Limiter(3);
    routes
        .addOpen("stop", this::stop)
        .add("page/progress", this::progress)
        .addOpen("page/setup", (params, asked) -> PageSetup.of(params, asked, key));
    new WordRoutes(sandbox).addTo(routes);
    new SqlRoutes(sandbox).addTo(routes);
    new BoardRoutes(analyses).addTo(routes);
    new PlayRoutes(analyses).addTo(routes);
    new GameRoutes(analyses, transfers).addTo(routes);
    new StudyRoutes(sandbox, journalTimer).addTo(routes);
    new DrillRoutes(sandbox, analyses).addTo(routes);
    transfers.addTo(routes);
    new AccessRoutes(phone, key, this::quitSoon).addTo(routes);
    LexiconRoutes.addTo(routes);
    new ListRoutes(transfers).addTo(routes);
    new CardboxRoutes(transfers).addTo(routes);
    new DataRoutes(transfers).addTo(routes);
    javalin = Javalin.create(this::configure);
  }

  /** Keeps a process ready for the user's SQL, so that even the first query is quick. */
  public void startWorkerAhead() {
    sandbox.startAhead();
  }

  /** The paths that scripts may rely on. */
  public List<String> apiPaths() {
    return routes.all().stream()
        .filter(Routes.Route::isApi)
        .map(Routes.Route::path)
        .sorted()
        .toList();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.maxRequestSize = WebLimits.REQUEST_BYTES;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.routes.before(new Guard(phone)::check);
    for (Routes.Route route : routes.all()) {
      Handler handler = request -> answer(request, route);
      config.routes.get(route.path(), handler);
      config.routes.post(route.path(), handler);
    }
    config.routes.get("/", this::sendPage);
    config.routes.get(PageFiles.CACHED_FOLDER + "<file>", Server::sendCachedFile);
    config.routes.get("/<file>", Server::sendFile);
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

  private void answer(Context request, Routes.Route route) {
    var params = new Params(request, key);
    var client = new Client(request, params, jobs, transfers);
    String asked = requireNonNullElse(params.text("lexicon"), "");
    ZoneId zone = params.zone();
    String lexicon = asked.isEmpty() ? scope.lexicon() : asked;
    try {
      if (!route.isOpen() || !params.isAtLocalhost()) {
        params.requireKey();
      }
      request.header("Rackql-Stamp", stamp());
      send(
          request,
          route
              .answer()
              .apply(
                  params,
                  new Scope(
                      scope.database(),
                      lexicon,
                      new Caller(client, client, client),
                      "the page: a change",
                      () -> OffsetDateTime.now(zone))));
    } catch (ServerKey.MissingException e) {
      String why = params.isAtLocalhost() ? key.refusal(params.isFromPage()) : NO_KEY_HERE;
      fail(request.header("WWW-Authenticate", "Bearer"), 401, why);
    } catch (BadInputException e) {
      send(request.status(400), client.error(e.message()));
    } catch (FailureException e) {
      fail(request, 500, client.text(FailureException.describe(e)));
    }
    if (!client.warnings().isEmpty()) {
      request.header("Rackql-Warnings", client.warnings());
    }
  }

  /** Tells the page when what it knows of the database may be out of date. */
  private String stamp() {
    try {
      return String.valueOf(scope.database().version());
    } catch (DamageException e) {
      // The routes that restore a backup must still be answered.
      return "damaged";
    }
  }

  private Reply stop(Params params, Scope unused) {
    jobs.stop(params.required("job"));
    return Reply.json(List.of());
  }

  private Reply progress(Params params, Scope unused) {
    return Reply.json(jobs.progress(params.required("of")));
  }

  /** Leaves a moment for the reply to go out. */
  private void quitSoon() {
    var unused = quit.completeOnTimeout(true, 200, TimeUnit.MILLISECONDS);
  }

  private void sendPage(Context request) {
    String ticket = request.queryParam("ticket");
    if (ticket == null) {
      send(request, PageFiles.index());
    } else {
      String lexicon = request.queryParam("lexicon");
      request.redirect(
          (Ticket.admits(ticket, key, request) ? "/?key=" + key.text() : "/?")
              + (lexicon == null ? "" : "&lexicon=" + URLEncoder.encode(lexicon, UTF_8)));
    }
  }

  private static void sendCachedFile(Context request) {
    sendFile(request);
    request.header("Cache-Control", "private, max-age=86400, immutable");
  }

  private static void sendFile(Context request) {
    send(
        request,
        PageFiles.named(request.pathParam("file"))
            .orElseThrow(() -> new HttpResponseException(404, "There is no such page.")));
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

  /** Starts on the first of these ports that is free. Port 0 stands for any. */
  public PageAddress start(List<Integer> ports) throws IOException {
    ServerSocketChannel socket = listen(ports);
    javalin.unsafe.jetty.addConnector(
        (jetty, settings) -> {
          var connector = new ServerConnector(jetty, new HttpConnectionFactory(settings));
          Uncheck.run(() -> connector.open(socket));
          return connector;
        });
    // A quiz that was killed may have left answers there.
    journalTimer.soon(scope);
    return new PageAddress(javalin.start().port(), key);
  }

  private static ServerSocketChannel listen(List<Integer> ports) throws IOException {
    var socket = ServerSocketChannel.open();
    try {
      return socket.bind(
          new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), ports.get(0)));
    } catch (IOException busy) {
      socket.close();
      if (ports.size() == 1) {
        throw busy;
      }
      return listen(ports.subList(1, ports.size()));
    }
  }

  private ServerConnector loopback() {
    return (ServerConnector) javalin.jettyServer().server().getConnectors()[0];
  }

  /** Listens on the local network too, and returns the page's URLs there, the likeliest first. */
  public List<String> letPhonesIn() {
    phone.turnOn();
    return phone.addresses(key);
  }

  /** Returns when Quit has been pressed on the page. */
  public void awaitQuit() {
    quit.join();
  }

  @Override
  public void close() {
    jobs.stopAll();
    phone.turnOff();
    javalin.stop();
    transfers.close();
    journalTimer.close();
    sandbox.close();
  }
}
