package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record played through on a board. Each play is scored anew; no word is looked up. */
public final class Replay {
  private final GameRecord record;
  private final TileSet tiles;
  private final Hands hands;
  private final Audit audit;
  private final List<Step> steps = new ArrayList<>();
  private final int[] totals;

  /** What each player's moves have revealed about their rack. */
  private final Clues[] clues;

  private final boolean isFinished;

  private Board board;
  private int scoreless;
  private int lastTurns;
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
      int total) {
    /** Whether the whole rack is known. Records often give only the tiles that were played. */
    public boolean hasItsRack() {
      return before.isRackWhole()
          && !before.rack().isEmpty()
          && !before.isOver()
          && (move == null || before.rack().contains(move.tiles()));
    }

    private Step withRack(Rack rack) {
      return new Step(turn, event, before.withRack(rack), move, text, score, total);
    }
  }

  public Replay(GameRecord record, Equipment equipment) {
    Position start = StartingPosition.of(record, equipment);
    this.record = record;
    this.tiles = equipment.tiles();
    this.hands = new Hands(start);
    this.audit = new Audit(start);
    this.board = start.board();
    this.totals = new int[] {start.score(), start.opponentScore()};
    this.clues = new Clues[] {Clues.none(tiles), Clues.none(tiles)};
    this.scoreless = start.scorelessTurns();
    this.lastTurns =
        Math.min(EndRule.TURNS, requireNonNullElse(start.lastTurns(), start.turnsLeft()));
    List<Hands.Hand> held = new ArrayList<>();
    for (Event event : record.events()) {
      try {
        held.add(hands.of(event.seat()));
        steps.add(step(event));
      } catch (BadInputException e) {
        String play = (event.square() + " " + event.tiles()).strip();
        throw e.at("Turn " + (steps.size() + 1) + " (" + play + ")");
      }
    }
    IntStream.of(0, 1).forEach(seat -> hands.of(seat).show(lastRack(seat)));
    hands.deduce();
    steps.replaceAll(step -> completed(step, held.get(step.turn() - 1)));
    this.isFinished = !awaitsLastWord() && countTilesLeft();
  }

  private boolean awaitsLastWord() {
    return !steps.isEmpty() && steps.get(steps.size() - 1).event().hasNote(Notes.STILL_OPEN);
  }

  /**
   * Adds what the tiles left at the end are worth, where the record leaves that out, and tells
   * whether the game has a final score. Quackle writes only one of the two penalties that follow a
   * run of scoreless turns.
   */
  private boolean countTilesLeft() {
    if (has(Kind.RACK_BONUS, 0) || has(Kind.RACK_BONUS, 1)) {
      return true;
    }
    EndRule end = board.rules().end();
    if (!end.countsRacks()) {
      return lastTurns == 0 || scoreless >= board.rules().scorelessTurns();
    }
    boolean hasPenalty = has(Kind.RACK_PENALTY, 0) || has(Kind.RACK_PENALTY, 1);
    for (int seat = 0; seat < 2; seat++) {
      if (hands.of(seat).size() == 0) {
        Rack left = tiles.bag().minus(board.played());
        close(
            Kind.RACK_BONUS,
            seat,
            left,
            hasPenalty && end == EndRule.DOUBLE ? 0 : end.bonus(left.score()));
        close(Kind.RACK_PENALTY, 1 - seat, left, hasPenalty ? 0 : -end.penalty(left.score(), true));
        return true;
      }
    }
    if (!hasPenalty && scoreless < board.rules().scorelessTurns()) {
      return false;
    }
    List<Integer> unpaid = Stream.of(0, 1).filter(seat -> !has(Kind.RACK_PENALTY, seat)).toList();
    for (int seat : unpaid) {
      if (lastHand(seat).size() < hands.of(seat).size()) {
        audit.noteUnknownLastRack(record.players().get(seat).nick());
        return false;
      }
    }
    unpaid.forEach(seat -> close(Kind.RACK_PENALTY, seat, lastHand(seat), -lastHand(seat).score()));
    return true;
  }

  private boolean has(Kind kind, int seat) {
    return record.events().stream().anyMatch(event -> event.kind() == kind && event.seat() == seat);
  }

  private void close(Kind kind, int seat, Rack left, int points) {
    if (points != 0 && left.size() <= TileSet.RACK_SIZE) {
      String own = kind == Kind.RACK_PENALTY ? left.toUpperCase() : "";
      steps.add(step(new Event(kind, seat, own, "", left.toUpperCase(), points, null, "")));
    }
  }

  private Step step(Event event) {
    int seat = event.seat();
    Move move = moveOf(event, board);
    // A phony's tiles are on the board until it is withdrawn, though the line gives the whole rack.
    Rack recorded =
        event.kind() == Kind.WITHDRAWAL ? Rack.of(tiles) : Rack.parse(tiles, event.rack());
    Position before =
        position(
            seat,
            recorded,
            hands.of(seat).size()
                - (event.kind() == Kind.WITHDRAWAL ? withdrawn(seat).tiles().size() : 0));
    String text = move == null || event.isLostTurn() ? describe(event) : MoveText.of(board, move);
    int score =
        switch (event.kind()) {
          case PLAY, PASS, EXCHANGE -> move == null ? 0 : move.score();
          case WITHDRAWAL -> withdraw();
          default -> requireNonNull(event.score());
        };
    if (move != null && move.isPlay()) {
      board = board.copy();
      board.place(move.play());
    }
    if (event.kind().isTurn()) {
      scoreless =
          board.rules().isScoreless(score, event.kind() == Kind.EXCHANGE) ? scoreless + 1 : 0;
      toMove = 1 - seat;
      lastTurns -= isInLastTurns() && lastTurns > 0 ? 1 : 0;
    }
    totals[seat] += score;
    var step = new Step(steps.size() + 1, event, before, move, text, score, totals[seat]);
    audit.check(step, recorded);
    follow(step);
    clues[seat] = cluesAfter(step);
    return step;
  }

  /** Returns null unless the event is a turn whose tiles are known. */
  public static @Nullable Move moveOf(Event event, Board board) {
    return switch (event.kind()) {
      case PLAY -> Move.of(board, MoveText.play(board, event.square(), event.tiles()));
      case PASS -> Move.pass(board.tileSet());
      case EXCHANGE ->
          event.tiles().matches("\\d+")
              ? null
              : Move.exchange(Rack.parse(board.tileSet(), event.tiles()));
      default -> null;
    };
  }

  private static String describe(Event event) {
    return switch (event.kind()) {
      case EXCHANGE -> "exchange " + event.tiles();
      case PASS -> "lost turn";
      case WITHDRAWAL -> "withdrawn";
      case CHALLENGE_BONUS -> "challenge bonus";
      case TIME_PENALTY -> "time penalty";
      default -> "tiles left " + event.tiles();
    };
  }

  private Move withdrawn(int seat) {
    Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    if (last == null || last.event().kind() != Kind.PLAY || last.event().seat() != seat) {
      throw new BadInputException("A withdrawal must come straight after that player's play.");
    }
    return requireNonNull(last.move());
  }

  private int withdraw() {
    Step play = steps.get(steps.size() - 1);
    board = play.before().board();
    scoreless = play.before().scorelessTurns() + 1;
    return -play.score();
  }

  /** Notes what the event shows of the racks, and how it changes them. */
  private void follow(Step step) {
    Event event = step.event();
    int seat = event.seat();
    Rack moved = step.move() == null ? null : step.move().tiles();
    if (event.kind().isTurn() || (event.kind() == Kind.CHALLENGE_BONUS && !repeatsRack(event))) {
      hands.of(seat).show(step.before().rack());
      hands.of(seat).show(requireNonNullElse(moved, Rack.of(tiles)));
    }
    switch (event.kind()) {
      case PLAY -> {
        // No tile is drawn for a play that is challenged off.
        if (!isWithdrawn(step)) {
          hands.play(seat, requireNonNull(moved));
        }
      }
      case EXCHANGE -> hands.exchange(seat, moved);
      case RACK_BONUS -> hands.of(1 - seat).show(Rack.parse(tiles, event.tiles()));
      case RACK_PENALTY -> hands.of(seat).show(Rack.parse(tiles, event.tiles()));
      default -> {}
    }
  }

  /** An exchange's tiles are in the record, but the other player saw only how many they were. */
  private Clues cluesAfter(Step step) {
    Event event = step.event();
    Clues earlier = clues[event.seat()];
    Move move = step.move();
    if (move != null) {
      return move.isPlay() && isWithdrawn(step)
          ? earlier.afterWithdrawal(move.tiles())
          : earlier.after(step.before().board(), move);
    }
    return event.kind() == Kind.EXCHANGE
        ? earlier.afterExchange(event.tiles().length() == 1 ? Integer.parseInt(event.tiles()) : 0)
        : earlier;
  }

  /** A challenge bonus should give the rack after the draw, but some repeat the one before. */
  private boolean repeatsRack(Event event) {
    return !steps.isEmpty() && steps.get(steps.size() - 1).event().rack().equals(event.rack());
  }

  /** Whether the event is a play that was challenged off. */
  public boolean isWithdrawn(Step step) {
    int next = step.turn();
    return next < record.events().size() && record.events().get(next).kind() == Kind.WITHDRAWAL;
  }

  /** Adds the deduced tiles to a step's rack. The earlier steps have been completed already. */
  private Step completed(Step step, Hands.Hand hand) {
    if (step.event().kind() != Kind.WITHDRAWAL) {
      return step.withRack(possible(hand.completing(step.before().rack()), step.before().board()));
    }
    Step play = steps.get(step.turn() - 2);
    return step.withRack(
        possible(
            play.before().rack().minus(requireNonNull(play.move()).tiles()),
            step.before().board()));
  }

  private Position position(int seat, Rack rack, int tilesHeld) {
    return new Position(
        board,
        possible(rack, board),
        Rack.of(tiles),
        totals[seat],
        totals[1 - seat],
        scoreless,
        Math.max(0, tilesHeld),
        clues[1 - seat],
        isInLastTurns() ? lastTurns : null);
  }

  private boolean isInLastTurns() {
    return !board.rules().end().countsRacks() && hands.isBagEmpty();
  }

  /** Drops tiles that have all been played, which a faulty record may still put on a rack. */
  private Rack possible(Rack rack, Board then) {
    return rack.shared(tiles.bag().minus(then.played()));
  }

  /** The rack at the end of the record. Quackle gives the mover's after {@code #incomplete}. */
  private Rack lastRack(int seat) {
    String given = record.pragma("rack" + (seat + 1));
    return Rack.parse(
        tiles, given.isEmpty() && seat == toMove ? record.pragma("incomplete") : given);
  }

  public GameRecord record() {
    return record;
  }

  public Equipment equipment() {
    return board.equipment();
  }

  /** A player's score after the last event. */
  public int total(int seat) {
    return totals[seat];
  }

  public TileSet tiles() {
    return tiles;
  }

  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** Returns the plays, exchanges and passes. */
  public List<Step> turns() {
    return steps.stream().filter(step -> step.event().kind().isTurn()).toList();
  }

  /** Where the record disagrees with the rules. */
  public List<String> warnings() {
    return audit.warnings();
  }

  /** The final position, with as much of the mover's rack as the record shows. */
  public Position end() {
    int seat = seatAtEnd();
    return position(seat, lastHand(seat), hands.of(seat).size());
  }

  /** As much of a player's rack after the last event as the record shows. */
  public Rack lastHand(int seat) {
    return hands.of(seat).completing(lastRack(seat));
  }

  /** Who is to move after the last event. */
  public int seatAtEnd() {
    return steps.isEmpty() && lastRack(0).isEmpty() && !lastRack(1).isEmpty() ? 1 : toMove;
  }

  /** Whether the record goes on to the end of the game, and tells enough for the final score. */
  public boolean isFinished() {
    return isFinished;
  }

  /** The position before an event. One more than the last number gives the final position. */
  public Position before(int turn) {
    if (turn < 1 || turn > steps.size() + 1) {
      throw BadInputException.of("{turn} must be from 1 to %s for this game.", steps.size() + 1);
    }
    return turn > steps.size() ? end() : steps.get(turn - 1).before();
  }
}
