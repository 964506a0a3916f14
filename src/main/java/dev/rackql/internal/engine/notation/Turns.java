package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.tiles.Rack;
import java.util.List;

/**
 * Makes and checks the events of a {@link FollowedGame}. No word is looked up, because a phony may
 * have stood.
 */
final class Turns {
  private Turns() {}

  /**
   * Reads a move as the lists of plays give one: a square and a word, "exchange" and the tiles or
   * their number, or "pass".
   */
  static Event read(Position before, int seat, String rack, String square, String word) {
    return switch (square) {
      case "pass" -> new Event(Kind.PASS, seat, rack, "", "", 0, 0, "");
      case "exchange" ->
          new Event(Kind.EXCHANGE, seat, rack, "", exchanged(before, word.strip()), 0, 0, "");
      default -> {
        Board board = before.board();
        Move move = legal(board, MoveText.play(board, square, word));
        yield spelt(new Event(Kind.PLAY, seat, rack, "", "", 0, 0, ""), board, move);
      }
    };
  }

  private static String exchanged(Position before, String typed) {
    Rack tiles = typed.matches("\\d{1,3}") ? null : Rack.parse(before.tileSet(), typed);
    int count = tiles == null ? Integer.parseInt(typed) : tiles.size();
    int most = before.board().rules().mostExchanged(before.bagSize());
    if (most == 0) {
      throw new BadInputException("The bag has too few tiles for an exchange.");
    }
    if (count < 1 || count > most) {
      throw BadInputException.of("An exchange puts back from 1 to %s tiles.", most);
    }
    return tiles == null ? String.valueOf(count) : tiles.toUpperCase();
  }

  private static Move legal(Board board, long play) {
    Rules.checkPlace(board, play);
    Board after = board.copy();
    after.place(play);
    Position.of(after).checked();
    return Move.of(board, play);
  }

  /** Returns the event with the play's whole word, and a dot for each tile that was there. */
  static Event spelt(Event event, Board board, Move play) {
    return new Event(
        event.kind(),
        event.seat(),
        event.rack(),
        MoveText.square(board, play),
        MoveText.dotted(board, play.play()),
        play.score(),
        event.total(),
        event.note(),
        event.took());
  }

  /** Puts the tiles of a {@link #spelt} play on the same squares of a board that has changed. */
  static Move layAgain(Board board, Event play) {
    Square start = Square.parse(play.square());
    int skipped = play.tiles().length() - play.tiles().replaceFirst("^\\.+", "").length();
    var first =
        start.across()
            ? new Square(start.row(), start.column() + skipped, true)
            : new Square(start.row() + skipped, start.column(), false);
    String laid = play.tiles().replaceAll("^\\.+|\\.+$", "");
    List<String> parts = TileText.split(laid);
    for (int i = 0; i < parts.size(); i++) {
      int index = board.layout().index(first) + i;
      if (!parts.get(i).equals(".") && board.hasTile(index)) {
        throw BadInputException.of("%s is taken.", board.layout().square(index).place());
      }
    }
    return legal(board, MoveText.play(board, first.toString(), laid));
  }

  /** Returns a step's event with the score and the total that the rules give it. */
  static Event scored(Replay.Step step) {
    Event event = step.event();
    Event whole =
        new Event(
            event.kind(),
            event.seat(),
            event.rack(),
            event.square(),
            event.tiles(),
            step.score(),
            step.total(),
            event.note(),
            event.took());
    return event.kind() == Kind.PLAY
        ? spelt(whole, step.before().board(), requireNonNull(step.move()))
        : whole;
  }

  static Event byTheOther(Event event) {
    return new Event(
        event.kind(),
        1 - event.seat(),
        event.rack(),
        event.square(),
        event.tiles(),
        event.score(),
        event.total(),
        event.note(),
        event.took());
  }
}
