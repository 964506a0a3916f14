package dev.rackql.internal.games.fetch;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.FailureException;
import dev.rackql.internal.input.Download;
import dev.rackql.internal.output.Cells;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The routes of Woogles' {@code GameMetadataService}, which takes and gives JSON. */
record Woogles(String address, PoliteClient client) {
  private static final String SITE = "Woogles";
  private static final String ROUTES = "/api/game_service.GameMetadataService/";

  static String link(String id) {
    return "https://woogles.io/game/" + id;
  }

  /** A player's finished games, the newest first, after skipping so many. */
  List<WooglesGame> recentGames(String nick, int count, int offset) {
    JsonObject answer =
        call("GetRecentGames", Map.of("username", nick, "num_games", count, "offset", offset));
    return answer.objects("game_info").stream().map(WooglesGame::new).toList();
  }

  String gcg(String id) {
    Download.Answer answer = ask("GetGCG", Map.of("game_id", id));
    // The site answers 500 for a game that it cannot write out, which must not hold up the others.
    JsonObject record =
        read(answer.status() == 500 ? answer : PoliteClient.inOrder(SITE, answer))
            .orElse(new JsonObject(Map.of()));
    String gcg = record.text("gcg");
    if (gcg.isBlank()) {
      throw new BadInputException("Woogles sent no record.");
    }
    return gcg;
  }

  WooglesGame about(String id) {
    return new WooglesGame(call("GetMetadata", Map.of("game_id", id)));
  }

  private JsonObject call(String route, Map<String, ?> request) {
    return read(PoliteClient.inOrder(SITE, ask(route, request)))
        .orElseThrow(() -> FailureException.saying("Woogles' answer is not JSON."));
  }

  private Download.Answer ask(String route, Map<String, ?> request) {
    return client.ask(SITE, address + ROUTES + route, JsonObject.write(request));
  }

  /** Throws the site's refusal. It is empty if the answer is not JSON. */
  private static Optional<JsonObject> read(Download.Answer answer) {
    Optional<JsonObject> body = JsonObject.parse(answer.body().bytes());
    if (answer.status() == 200) {
      return body;
    }
    String reason = body.map(error -> error.text("message")).orElse("");
    // That is the site's database speaking, of a player or a game that it lacks.
    if (reason.matches("(?i).*(no rows in result set|not found).*")) {
      throw new BadInputException("Woogles does not know it.");
    }
    throw BadInputException.of(
        "Woogles refused it%s.",
        reason.isBlank()
            ? ", with the status " + answer.status()
            : ": " + Cells.oneLine(reason.substring(0, Math.min(reason.length(), 200))));
  }
}
