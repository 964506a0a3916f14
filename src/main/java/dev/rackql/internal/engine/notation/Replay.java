package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record played through on a board. Each play is scored anew; no word is looked up. */
public final class Replay {
  private final GameRecord record;
  private final TileSet tiles;
  private final List<Step> steps = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final int[] totals = new int[2];
  private final int[] recordedTotals = new int[2];
  private Board board;
  private int scoreless;
  private int toMove;

  /**
   * One event, numbered from 1, with our score for it.
   *
   * @param before the position as the event's player saw it
   * @param move null unless the event is a turn whose tiles are known
   */
  public record Step(
      int turn,
      Event event,
      Position before,
      @Nullable Move move,
      String text,
      int score,
      int total) {}

  public Replay(GameRecord record, Equipment equipment) {
    this.record = record;
    this.tiles = equipment.tiles();
    this.board = new Board(equipment);
    for (Event event : record.events()) {
      try {
        steps.add(step(event));
      } catch (BadInputException e) {
        String play = (event.square() + " " + event.tiles()).strip();
        throw e.at("Turn " + (steps.size() + 1) + " (" + play + ")");
      }
    }
  }

  private Step step(Event event) {
    int seat = event.seat();
    Position before = position(seat, event.rack());
    Move move =
        switch (event.kind()) {
          case PLAY -> Move.of(board, MoveText.play(board, event.square(), event.tiles()));
          case PASS -> Move.pass(tiles);
          case EXCHANGE ->
              event.tiles().matches("\\d+")
                  ? null
                  : Move.exchange(Rack.parse(tiles, event.tiles()));
          default -> null;
        };
    String text = move != null ? MoveText.of(board, move) : describe(event);
    int score =
        switch (event.kind()) {
          case PLAY, PASS, EXCHANGE -> move == null ? 0 : move.score();
          case WITHDRAWAL -> withdraw(seat);
          default -> event.score();
        };
    compare(event, before, move, score);
    if (move != null && move.isPlay()) {
      board = board.copy();
      board.place(move.play());
    }
    if (event.kind().isTurn()) {
      scoreless = score == 0 ? scoreless + 1 : 0;
      toMove = 1 - seat;
    }
    totals[seat] += score;
    recordedTotals[seat] = event.total();
    return new Step(steps.size() + 1, event, before, move, text, score, totals[seat]);
  }

  private static String describe(Event event) {
    return switch (event.kind()) {
      case EXCHANGE -> "exchange " + event.tiles();
      case WITHDRAWAL -> "withdrawn";
      case CHALLENGE_BONUS -> "challenge bonus";
      case TIME_PENALTY -> "time penalty";
      default -> "tiles left " + event.tiles();
    };
  }

  private int withdraw(int seat) {
    Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    if (last == null || last.event().kind() != Kind.PLAY || last.event().seat() != seat) {
      throw new BadInputException("A withdrawal must come straight after that player's play.");
    }
    board = last.before().board();
    scoreless = last.before().scorelessTurns() + 1;
    return -last.score();
  }

  private void compare(Event event, Position before, @Nullable Move move, int score) {
    // Some programs write a withdrawal as +0 and correct only the total.
    int recorded =
        event.kind() == Kind.WITHDRAWAL
            ? event.total() - recordedTotals[event.seat()]
            : event.score();
    int total = recordedTotals[event.seat()] + recorded;
    if (recorded != score) {
      warn("it scores " + score + ", and the record says " + recorded);
    } else if (total != event.total()) {
      warn("the record's total should be " + total + ", not " + event.total());
    }
    try {
      if (move != null && move.isPlay()) {
        Rules.checkPlace(before.board(), move.play());
      }
      // Records often give a part of the rack.
      if (move != null && before.rack().size() == TileSet.RACK_SIZE) {
        Rules.checkRack(move.tiles(), before.rack());
      }
    } catch (BadInputException broken) {
      warnings.add(String.valueOf(broken.at("Turn " + (steps.size() + 1)).getMessage()));
    }
    if (event.kind() == Kind.RACK_BONUS || event.kind() == Kind.RACK_PENALTY) {
      int value = Rack.parse(tiles, event.tiles()).score();
      if (Math.abs(score) != value && Math.abs(score) != 2 * value) {
        warn("the tiles left are worth " + value + ", and the record says " + score);
      }
    }
  }

  private void warn(String message) {
    warnings.add("Turn " + (steps.size() + 1) + ": " + message + ".");
  }

  private Position position(int seat, String rack) {
    return new Position(
        board, Rack.parse(tiles, rack), Rack.of(tiles), totals[seat], totals[1 - seat], scoreless);
  }

  public GameRecord record() {
    return record;
  }

  public TileSet tiles() {
    return tiles;
  }

  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** Where the record disagrees with the rules. */
  public List<String> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  /** After the last event, with the rack that the record gives the player to move, if it does. */
  public Position end() {
    int seat =
        steps.isEmpty() && record.pragma("rack1").isEmpty() && !record.pragma("rack2").isEmpty()
            ? 1
            : toMove;
    return position(seat, record.pragma("rack" + (seat + 1)));
  }

  /** Before the event of that number. One more than the last gives the end. */
  public Position before(int turn) {
    if (turn < 1 || turn > steps.size() + 1) {
      throw BadInputException.of("{turn} must be from 1 to %s for this game.", steps.size() + 1);
    }
    return turn > steps.size() ? end() : steps.get(turn - 1).before();
  }
}
