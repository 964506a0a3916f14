package dev.rackql.internal.games.stored;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.games.play.SavedGame;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The events of a game, apart from the record's spelling, notes and order of players. Comparing two
 * outlines tells whether two records are of one game, even if one stops early or lacks racks.
 */
record GameOutline(List<Event> events) {
  /** If no whole rack is known, so many matching plays are needed to identify a game. */
  private static final int IDENTIFYING_PLAYS = 4;

  private static final int DIGEST_CHARS = 8;

  /** Compares the number of turns, then of events, and then how much of the racks is known. */
  static final Comparator<GameOutline> BY_FULLNESS =
      Comparator.<GameOutline>comparingInt(outline -> outline.turns().size())
          .thenComparingInt(outline -> outline.events.size())
          .thenComparingInt(
              outline ->
                  outline.events.stream()
                      .mapToInt(event -> event.rack.length() + event.exchanged.length())
                      .sum());

  /**
   * One event.
   *
   * @param digest a hash of who did what
   * @param rack the known tiles, with the characters sorted; the exchanged tiles are sorted too
   */
  record Event(String digest, Kind kind, boolean isRackWhole, String rack, String exchanged) {
    private static Event parse(String text) {
      String[] parts = text.split("/", -1);
      return new Event(parts[0], Kind.valueOf(parts[1]), !parts[2].isEmpty(), parts[3], parts[4]);
    }

    private String text() {
      return String.join("/", digest, kind.name(), isRackWhole ? "=" : "", rack, exchanged);
    }

    private boolean agreesWith(Event other) {
      return digest.equals(other.digest)
          && (holds(rack, other.rack) || holds(other.rack, rack))
          && (holds(exchanged, other.exchanged) || holds(other.exchanged, exchanged));
    }

    private static boolean holds(String all, String some) {
      int found = 0;
      for (int i = 0; i < all.length() && found < some.length(); i++) {
        found += all.charAt(i) == some.charAt(found) ? 1 : 0;
      }
      return found == some.length();
    }
  }

  static GameOutline of(Replay game) {
    String start = Setup.of(game.record()).map(Setup::start).orElse("");
    List<Event> events = new ArrayList<>();
    // A replay may add the points for the last racks, which are no part of the record.
    for (Replay.Step step : game.steps().subList(0, game.record().events().size())) {
      Kind kind = step.event().kind();
      Move move = step.move();
      String what =
          switch (kind) {
            case PLAY -> step.text();
            case EXCHANGE ->
                move == null ? step.event().tiles() : String.valueOf(move.tiles().size());
            case PASS, WITHDRAWAL -> "";
            default -> String.valueOf(step.score());
          };
      events.add(
          new Event(
              digest(start + (step.event().seat() ^ opener(game)) + kind + what),
              kind,
              kind.isTurn() && step.before().isRackWhole(),
              kind.isTurn() ? sorted(step.before().rack()) : "",
              move != null && move.isExchange() ? sorted(move.tiles()) : ""));
    }
    if (events.isEmpty() || SavedGame.isResigned(game.record())) {
      // This extra event is no turn, and makes a resigned game fuller than one that just stops.
      String digest = digest(start + SavedGame.isResigned(game.record()));
      events.add(new Event(digest, Kind.TIME_PENALTY, false, "", ""));
    }
    return new GameOutline(events);
  }

  /** Returns the seat that had the first event. */
  static int opener(Replay game) {
    return game.steps().isEmpty() ? 0 : game.steps().get(0).event().seat();
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, DIGEST_CHARS);
  }

  private static String sorted(Rack tiles) {
    char[] letters = tiles.toString().replace('/', '_').toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }

  static GameOutline parse(String text) {
    return new GameOutline(Stream.of(text.split(" ")).map(Event::parse).toList());
  }

  /** Returns the text for {@code games.events}, which begins with the key. */
  String text() {
    return events.stream().map(Event::text).collect(joining(" "));
  }

  /** Returns a key that all the records of one game share. */
  String key() {
    return events.get(0).digest;
  }

  private List<Event> turns() {
    return events.stream().filter(event -> event.kind.isTurn()).toList();
  }

  List<Integer> turnNumbers() {
    return IntStream.rangeClosed(1, events.size())
        .filter(number -> events.get(number - 1).kind.isTurn())
        .boxed()
        .toList();
  }

  /** Returns whether the two agree until one of them ends, and for too long to be a coincidence. */
  boolean isSameGameAs(GameOutline other) {
    List<Event> own = turns();
    List<Event> theirs = other.turns();
    int shared = agreeing(own, theirs);
    return equals(other)
        || (shared == Math.min(own.size(), theirs.size())
            && (IntStream.range(0, shared)
                    .anyMatch(i -> own.get(i).isRackWhole && theirs.get(i).isRackWhole)
                || own.stream().limit(shared).filter(event -> event.kind == Kind.PLAY).count()
                    >= IDENTIFYING_PLAYS));
  }

  /** Two games that begin alike are most likely one game, with a slip in one of its records. */
  boolean beginsLike(GameOutline other) {
    return agreeing(turns(), other.turns()) >= IDENTIFYING_PLAYS;
  }

  private static int agreeing(List<Event> own, List<Event> theirs) {
    int count = 0;
    while (count < Math.min(own.size(), theirs.size())
        && own.get(count).agreesWith(theirs.get(count))) {
      count++;
    }
    return count;
  }

  /** Returns how many events the two have in common, from the first on. */
  int sharedWith(GameOutline other) {
    return agreeing(events, other.events);
  }

  /** Returns the numbers of the events that are identical in both, so that one review serves. */
  List<Integer> unchangedIn(GameOutline other) {
    return IntStream.range(0, sharedWith(other))
        .filter(
            i ->
                events.get(i).equals(other.events.get(i)) && isWithdrawn(i) == other.isWithdrawn(i))
        .mapToObj(i -> i + 1)
        .toList();
  }

  private boolean isWithdrawn(int index) {
    return index + 1 < events.size() && events.get(index + 1).kind == Kind.WITHDRAWAL;
  }
}
