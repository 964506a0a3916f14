package dev.rackql.internal.engine.notation;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.tiles.Rack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game as its record tells it, before any tile set gives it meaning. Seats are 0 and 1.
 *
 * @param pragmas the record's # lines by name, apart from players and notes
 */
public record GameRecord(List<Player> players, Map<String, String> pragmas, List<Event> events) {
  /** A player: the one word that events use, and the full name. */
  public record Player(String nick, String name) {
    static Player unnamed(int seat) {
      return new Player("player" + (seat + 1), "");
    }
  }

  /** What can happen in a game. */
  public enum Kind {
    PLAY,
    PASS,
    EXCHANGE,
    /** The play before it is challenged off. */
    WITHDRAWAL,
    CHALLENGE_BONUS,
    /** Points for the opponent's tiles, on going out. */
    RACK_BONUS,
    /** Points lost for one's own tiles at the end. */
    RACK_PENALTY,
    TIME_PENALTY;

    public boolean isTurn() {
      return this == PLAY || this == PASS || this == EXCHANGE;
    }
  }

  /**
   * One line of the record.
   *
   * @param tiles a play's word, or the tiles or number exchanged, or the tiles left at the end
   * @param score null if the line leaves it out, and the same goes for the total
   * @param took how long a turn took, if it was played against a clock
   */
  public record Event(
      Kind kind,
      int seat,
      String rack,
      String square,
      String tiles,
      @Nullable Integer score,
      @Nullable Integer total,
      String note,
      @Nullable Duration took) {
    public Event(
        Kind kind,
        int seat,
        String rack,
        String square,
        String tiles,
        @Nullable Integer score,
        @Nullable Integer total,
        String note) {
      this(kind, seat, rack, square, tiles, score, total, note, null);
    }

    Event withoutNote(String line) {
      return noted(note.lines().filter(not(line::equals)).collect(joining("\n")));
    }

    private Event noted(String whole) {
      return new Event(kind, seat, rack, square, tiles, score, total, whole, took);
    }

    public Event taking(@Nullable Duration time) {
      return new Event(kind, seat, rack, square, tiles, score, total, note, time);
    }

    public boolean hasNote(String line) {
      return note.lines().anyMatch(line::equals);
    }

    /** Whether it is the turn of a player who challenged an acceptable play, and so lost it. */
    public boolean isLostTurn() {
      return kind == Kind.PASS && hasNote(Notes.LOST_TURN);
    }

    /** Whether it is what came of a challenge of the play before it. */
    public boolean isVerdict() {
      return kind == Kind.WITHDRAWAL
          || isLostTurn()
          || (kind == Kind.CHALLENGE_BONUS && !hasNote(Notes.SET_BY_HAND));
    }

    public Event withNote(String text) {
      return noted(note.isEmpty() ? text : note + "\n" + text);
    }

    Event withoutRack() {
      return showing("", tiles);
    }

    /** The same event, with more or less shown of its rack and its tiles. */
    public Event showing(String rackShown, String tilesShown) {
      return new Event(kind, seat, rackShown, square, tilesShown, score, total, note, took);
    }

    /** The event for a turn. The board is as it was before the move. */
    public static Event of(Board board, Move move, int seat, Rack rack, int total) {
      String held = rack.toUpperCase();
      if (!move.isPlay()) {
        Kind kind = move.isExchange() ? Kind.EXCHANGE : Kind.PASS;
        return new Event(kind, seat, held, "", move.tiles().toUpperCase(), 0, total, "");
      }
      String square = MoveText.square(board, move);
      String word = MoveText.dotted(board, move.play());
      return new Event(Kind.PLAY, seat, held, square, word, move.score(), total, "");
    }
  }

  /** Whether every line has its running total, without which other programs refuse it. */
  public boolean hasTotals() {
    return events.stream().allMatch(event -> event.total() != null);
  }

  /** How long one player's turns among these events took in all. */
  public static Duration timeTaken(List<Event> events, int seat) {
    return events.stream()
        .filter(event -> event.seat == seat)
        .flatMap(event -> Stream.ofNullable(event.took))
        .reduce(Duration.ZERO, Duration::plus);
  }

  public boolean hasNote(String line) {
    return events.stream().anyMatch(event -> event.hasNote(line));
  }

  public String pragma(String name) {
    return pragmas.getOrDefault(name, "");
  }
}
