package dev.rackql.internal.games.fetch;

import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.games.stored.GameOrigin;
import dev.rackql.internal.games.stored.GameOrigin.Ending;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Woogles says of a game, beside its record: a {@code GameInfoResponse}. */
record WooglesGame(JsonObject info) {
  /** The site's {@code GameEndReason}, in the order of its numbers. */
  private static final List<String> REASONS =
      List.of(
          "NONE",
          "TIME",
          "STANDARD",
          "CONSECUTIVE_ZEROES",
          "RESIGNED",
          "ABORTED",
          "TRIPLE_CHALLENGE",
          "CANCELLED",
          "FORCE_FORFEIT",
          "ADJUDICATED");

  private static final Map<String, Ending> ENDINGS =
      Map.of(
          "TIME",
          Ending.TIME,
          "RESIGNED",
          Ending.RESIGNED,
          "TRIPLE_CHALLENGE",
          Ending.CHALLENGE,
          "FORCE_FORFEIT",
          Ending.FORFEIT,
          "ADJUDICATED",
          Ending.RULING);

  String id() {
    return info.text("game_id");
  }

  /** In WordSmog any anagram of a word may be played, so a review would find only phonies. */
  boolean isWordSmog() {
    return info.object("game_request").object("rules").text("variant_name").startsWith("wordsmog");
  }

  /** A game that was played elsewhere, and typed in, has only the date of its typing. */
  GameOrigin origin(String id, GameRecord record) {
    String reason = info.text("game_end_reason");
    Ending ending =
        ENDINGS.get(reason.matches("\\d") ? REASONS.get(Integer.parseInt(reason)) : reason);
    return new GameOrigin(
        Woogles.link(id),
        info.text("type").matches("ANNOTATED|1") ? null : date(),
        ending,
        ending == null ? null : openerResult(record));
  }

  private @Nullable OffsetDateTime date() {
    try {
      return OffsetDateTime.parse(info.text("created_at")).truncatedTo(ChronoUnit.MILLIS);
    } catch (DateTimeParseException none) {
      return null;
    }
  }

  private String openerResult(GameRecord record) {
    String index = info.text("winner");
    if (index.startsWith("-")) {
      return "tie";
    }
    int winner = index.equals("1") ? 1 : 0;
    List<JsonObject> players = info.objects("players");
    String nick = winner < players.size() ? plain(players.get(winner).text("nickname")) : "";
    int opener = record.events().isEmpty() ? 0 : record.events().get(0).seat();
    List<String> nicks = record.players().stream().map(player -> plain(player.nick())).toList();
    // Older games list their players in either order, so the names decide where they can.
    boolean isOpener =
        Collections.frequency(nicks, nick) == 1 ? nicks.indexOf(nick) == opener : winner == 0;
    return isOpener ? "win" : "loss";
  }

  /** The site leaves everything but letters and digits out of a record's nicknames. */
  private static String plain(String nick) {
    return nick.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
  }
}
