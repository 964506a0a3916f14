package dev.rackql.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Woogles and cross-tables on loopback, with the routes and the answers that liwords' source has.
 */
public final class SiteStandIn implements AutoCloseable {
  private static final String ROUTES = "/api/game_service.GameMetadataService/";

  /** The games of the player ann_b, the newest first. */
  public final List<Map<String, Object>> games = new CopyOnWriteArrayList<>();

  public final Map<String, String> records = new ConcurrentHashMap<>();

  /** Each request's route and body. */
  public final List<String> requests = new CopyOnWriteArrayList<>();

  public final Set<String> agents = ConcurrentHashMap.newKeySet();
  public final AtomicInteger mostAtOnce = new AtomicInteger();

  /** What happens to the request with a number, from 1, in place of its answer. */
  public final Map<Integer, HttpHandler> mishaps = new ConcurrentHashMap<>();

  public volatile int gamesAPage = 1000;
  public volatile boolean isCamelCase;

  private final AtomicInteger open = new AtomicInteger();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  public SiteStandIn() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.setExecutor(threads);
    server.start();
  }

  public Map<String, String> variables() {
    String url = "http://127.0.0.1:" + server.getAddress().getPort();
    return Map.of("RACKQL_WOOGLES_URL", url + "/", "RACKQL_CROSS_TABLES_URL", url);
  }

  /** Adds a newest game, on that day of March. Each day's game has other racks. */
  public Map<String, Object> add(int day, String reason, int winner) {
    String id = "game" + day;
    records.put(
        id,
        """
        #character-encoding UTF-8
        #id io.woogles %s
        #player1 annb Ann B
        #player2 zoe Zoë
        >annb: ACTEEE%s 8G CAT +10 10
        >zoe: SABEFGH 8G ...S +6 6
        """
            .formatted(id, (char) ('F' + day)));
    Map<String, Object> info = new HashMap<>();
    info.put("game_id", id);
    info.put("players", List.of(Map.of("nickname", "ann_b"), Map.of("nickname", "zoe")));
    info.put("created_at", "2026-03-%02dT19:30:00.123456Z".formatted(day));
    info.put("game_end_reason", reason);
    // The JSON of Protocol Buffers may leave a zero out.
    if (winner != 0) {
      info.put("winner", winner);
    }
    games.add(0, info);
    return info;
  }

  private void answer(HttpExchange exchange) throws IOException {
    mostAtOnce.accumulateAndGet(open.incrementAndGet(), Math::max);
    String route = exchange.getRequestURI().getPath().replace(ROUTES, "");
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    requests.add((route + " " + body).strip());
    agents.add(exchange.getRequestHeaders().getFirst("User-Agent"));
    Map<String, Object> asked = body.isEmpty() ? Map.of() : JSON.std.mapFrom(body);
    Object found = find(route, asked);
    open.decrementAndGet();
    if (mishaps.containsKey(requests.size())) {
      mishaps.get(requests.size()).handle(exchange);
    } else if (found == null) {
      send(
          exchange,
          body.isEmpty() ? 404 : 400,
          "{\"code\": \"invalid_argument\", \"message\": \"no rows in result set\"}");
    } else {
      send(exchange, 200, found instanceof String file ? file : spelt(JSON.std.asString(found)));
    }
  }

  private String spelt(String json) {
    return isCamelCase
        ? json.replace("game_info", "gameInfo")
            .replace("game_id", "gameId")
            .replace("created_at", "createdAt")
            .replace("game_end_reason", "gameEndReason")
        : json;
  }

  private Object find(String route, Map<String, Object> asked) {
    Object id = asked.get("game_id");
    return switch (route) {
      case "GetGCG" -> records.containsKey(id) ? Map.of("gcg", records.get(id)) : null;
      case "GetMetadata" ->
          games.stream().filter(game -> game.get("game_id").equals(id)).findFirst().orElse(null);
      case "GetRecentGames" ->
          asked.get("username").equals("ann_b")
              ? Map.of(
                  "game_info",
                  games.stream()
                      .skip((Integer) asked.get("offset"))
                      .limit(Math.min(gamesAPage, (Integer) asked.get("num_games")))
                      .toList())
              : null;
      default -> records.get(route);
    };
  }

  public static void send(HttpExchange exchange, int status, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
