package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.GameRecord.Player;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The record of a game that is played elsewhere, while a person writes it down or corrects it. It
 * is for one thread. Events are counted from 0, and {@link #outcome} scores them all again.
 */
public final class FollowedGame {
  private static final int MOST_POINTS = 99_999;

  private final Equipment equipment;
  private final List<Player> players;
  private final Map<String, String> pragmas;
  private final List<Event> events;

  /** The first event that a correction may have made impossible. */
  private int unchecked = Integer.MAX_VALUE;

  /** The tiles that were on the board when any points for the last racks were counted. */
  private @Nullable Rack played;

  /**
   * The game after a change.
   *
   * @param record every event, even those that are not possible
   * @param possible the game up to the first event that is not possible
   * @param problem what is wrong with that event, or null if there is none
   */
  public record Outcome(GameRecord record, Replay possible, @Nullable String problem) {}

  /** Takes up the record of an {@link Outcome} that had a problem. */
  public FollowedGame(GameRecord record, Equipment equipment) {
    this.equipment = equipment;
    this.players = new ArrayList<>(record.players());
    this.pragmas = new LinkedHashMap<>(record.pragmas());
    this.events = new ArrayList<>(record.events());
  }

  public static FollowedGame of(Replay game) {
    var followed = new FollowedGame(game.record(), game.equipment());
    followed.takeScores(game);
    followed.played = game.end().board().played();
    return followed;
  }

  /** Begins at a position whose scores, like the racks, are by seat. */
  public static FollowedGame from(Position start, List<Rack> racks) {
    List<Player> players = List.of(Player.unnamed(0), Player.unnamed(1));
    var record = new GameRecord(players, StartingPosition.pragmas(start, racks), List.of());
    return new FollowedGame(record, start.board().equipment());
  }

  /** Returns what happened in an event, in a few words. */
  public static String wording(Replay.Step step) {
    return step.event().hasNote(Notes.SET_BY_HAND) ? "score set by hand" : step.text();
  }

  /** Drops the events from that one on. What follows is another game, so it loses its id. */
  public void cutAt(int index) {
    if (index >= 0 && index < events.size()) {
      events.subList(index, events.size()).clear();
      pragmas.keySet().removeIf(name -> name.matches("rack[12]|incomplete|id"));
    }
  }

  public void setName(int seat, String typed) {
    String name = typed.replaceAll("[\\h\\v\\p{Cc}]+", " ").strip();
    if (!Limits.within(Limits.PLAYER_CHARS, name).equals(players.get(seat).nick())) {
      players.set(
          seat, name.isEmpty() ? Player.unnamed(seat) : new Player(GcgWriter.oneWord(name), name));
    }
  }

  /**
   * Sets the present racks, by seat. Tiles that only follow from the turns are not written down.
   */
  public void setRacks(List<Rack> racks) {
    Replay game = replay();
    for (int seat = 0; seat < 2; seat++) {
      if (!racks.get(seat).equals(game.lastHand(seat))) {
        pragmas.put("rack" + (seat + 1), written(racks.get(seat)));
      }
    }
  }

  private static String written(Rack rack) {
    if (rack.size() > TileSet.RACK_SIZE) {
      throw BadInputException.of(
          "The rack has %s tiles; %s is the most.", rack.size(), TileSet.RACK_SIZE);
    }
    return rack.toUpperCase();
  }

  /**
   * Changes a score by hand. GCG has no event for that, so it is a bonus or a penalty with a note.
   */
  public void addPoints(int seat, int points) {
    if (points != 0) {
      Kind kind = points > 0 ? Kind.CHALLENGE_BONUS : Kind.TIME_PENALTY;
      events.add(points(kind, seat, "", points).withNote(Notes.SET_BY_HAND));
    }
  }

  private static Event points(Kind kind, int seat, String tiles, int points) {
    if (points > MOST_POINTS || points < -MOST_POINTS) {
      throw BadInputException.of("A score can change by at most %s points.", MOST_POINTS);
    }
    return new Event(kind, seat, kind == Kind.RACK_PENALTY ? tiles : "", "", tiles, points, 0, "");
  }

  /** Adds a player's move. If it was the other player's turn, that player has passed. */
  public void add(int seat, String square, String word) {
    if (!replay().turns().isEmpty() && seat != replay().seatAtEnd()) {
      add(1 - seat, "pass", "");
    }
    Replay game = replay();
    refuseIfOver(game);
    String rack = pragmas.getOrDefault("rack" + (seat + 1), "");
    events.add(Turns.read(game.end(), seat, rack, square, word));
    pragmas.remove("rack" + (seat + 1));
    pragmas.remove("incomplete");
  }

  private static void refuseIfOver(Replay game) {
    if (game.isFinished()) {
      throw new BadInputException("The game is over.");
    }
  }

  /** Replaces a turn. Any challenge of it stands, if it is still a play. */
  public void correct(int index, Rack rack, String square, String word) {
    Event old = turnAt(index);
    Event turn = Turns.read(replayTo(index).end(), old.seat(), written(rack), square, word);
    if (turn.kind() != Kind.PLAY) {
      dropChallengeOf(index);
    }
    events.set(
        index,
        old.note().equals(Notes.LOST_TURN) ? turn : turn.withNote(old.note()).taking(old.took()));
    unchecked = index + 1;
  }

  /** Puts in a turn that was left out, so each later turn goes to the other player. */
  public void insert(int index, Rack rack, String square, String word) {
    int seat = turnAt(index).seat();
    insert(index, Turns.read(replayTo(index).end(), seat, written(rack), square, word));
  }

  private void insert(int index, Event event) {
    if (event.kind().isTurn()) {
      changeSeatsFrom(index);
    }
    events.add(index, event);
    unchecked = index;
  }

  /** Takes out an event. If it was a turn, each later turn goes to the other player. */
  public void remove(int index) {
    if (eventAt(index).kind().isTurn()) {
      dropChallengeOf(index);
      changeSeatsFrom(index);
    }
    events.remove(index);
    unchecked = index;
  }

  private void changeSeatsFrom(int index) {
    events
        .subList(index, events.size())
        .replaceAll(
            event ->
                event.kind() == Kind.TIME_PENALTY || event.note().equals(Notes.SET_BY_HAND)
                    ? event
                    : Turns.byTheOther(event));
  }

  /** The play at that index is challenged off. */
  public void withdraw(int index) {
    Event play = unchallenged(index);
    insert(index + 1, new Event(Kind.WITHDRAWAL, play.seat(), play.rack(), "", "", 0, 0, ""));
  }

  /** The play at that index stands, and its challenger loses a turn. */
  public void loseTurn(int index) {
    int challenger = 1 - unchallenged(index).seat();
    refuseIfOver(replayTo(index + 1));
    insert(index + 1, new Event(Kind.PASS, challenger, "", "", "", 0, 0, Notes.LOST_TURN));
  }

  /** The play at that index stands, and earns a bonus. */
  public void addBonus(int index, int points) {
    if (points < 1) {
      throw new BadInputException("A bonus is at least 1 point.");
    }
    insert(index + 1, points(Kind.CHALLENGE_BONUS, unchallenged(index).seat(), "", points));
  }

  private Event unchallenged(int index) {
    if (eventAt(index).kind() != Kind.PLAY) {
      throw BadInputException.of("Turn %s is no play.", index + 1);
    }
    if (isChallenge(index + 1)) {
      throw BadInputException.of(
          "Turn %s was challenged already. To change that, remove turn %s.", index + 1, index + 2);
    }
    return eventAt(index);
  }

  private boolean isChallenge(int index) {
    return index < events.size() && events.get(index).isVerdict();
  }

  /** A lost turn stays, because it is also a turn. */
  private void dropChallengeOf(int index) {
    while (isChallenge(index + 1) && !events.get(index + 1).kind().isTurn()) {
      events.remove(index + 1);
    }
  }

  /**
   * Ends a game in which nobody has gone out. Each player loses the value of their own tiles, or
   * where tiles cost nothing, passes any turns that are left.
   */
  public void end() {
    events.replaceAll(event -> event.withoutNote(Notes.STILL_OPEN));
    Replay game = replay();
    if (game.isFinished()) {
      return;
    }
    Rack unplayed = game.tiles().bag().minus(game.end().board().played());
    if (game.end().bagSize() > 0 && game.end().scorelessTurns() < 2) {
      throw new BadInputException("The game is not over, as there are tiles in the bag.");
    }
    if (!equipment.rules().end().countsRacks()) {
      while (!replay().isFinished()) {
        add(replay().seatAtEnd(), "pass", "");
      }
      return;
    }
    int held = Math.min(unplayed.size(), 2 * TileSet.RACK_SIZE);
    if (game.lastHand(0).size() + game.lastHand(1).size() < held) {
      throw new BadInputException("Nobody has gone out, so first type the tiles that are left.");
    }
    for (int seat = 0; seat < 2; seat++) {
      Rack left = game.lastHand(seat);
      if (left.score() > 0) {
        events.add(points(Kind.RACK_PENALTY, seat, left.toUpperCase(), -left.score()));
      }
    }
  }

  private Event eventAt(int index) {
    if (index < 0 || index >= events.size()) {
      throw BadInputException.of("The record has no turn %s to change.", index + 1);
    }
    return events.get(index);
  }

  private Event turnAt(int index) {
    if (!eventAt(index).kind().isTurn()) {
      throw BadInputException.of("Turn %s is no move.", index + 1);
    }
    return eventAt(index);
  }

  private Replay replay() {
    return replayTo(events.size());
  }

  private Replay replayTo(int index) {
    Map<String, String> then = new LinkedHashMap<>(pragmas);
    if (index < events.size()) {
      then.keySet().removeIf(name -> name.matches("rack[12]|incomplete"));
    }
    List<Event> earlier = List.copyOf(events.subList(0, index));
    return new Replay(new GameRecord(List.copyOf(players), then, earlier), equipment);
  }

  private void takeScores(Replay game) {
    for (int i = 0; i < game.record().events().size(); i++) {
      events.set(i, Turns.scored(game.steps().get(i)));
    }
  }

  /** Lays the plays after a correction again, and scores the game as far as it is possible. */
  public Outcome outcome() {
    int index = Math.min(unchecked, events.size());
    Replay checked = replayTo(index);
    Board board = checked.end().board();
    Board beforePlay = checked.before(Math.max(1, index)).board();
    String problem = null;
    for (; index < events.size(); index++) {
      Event event = events.get(index);
      if (event.kind() == Kind.WITHDRAWAL) {
        board = beforePlay;
      } else if (event.kind() == Kind.PLAY) {
        try {
          Move play = Turns.layAgain(board, event);
          events.set(index, Turns.spelt(event, board, play));
          beforePlay = board;
          board = board.copy();
          board.place(play.play());
        } catch (BadInputException e) {
          problem = "Turn %s is no longer possible. %s".formatted(index + 1, e.getMessage());
          break;
        }
      }
    }
    if (unchecked != Integer.MAX_VALUE && (problem != null || !board.played().equals(played))) {
      events.removeIf(each -> each.kind() == Kind.RACK_BONUS || each.kind() == Kind.RACK_PENALTY);
    }
    int possible = Math.min(index, events.size());
    takeScores(replayTo(possible));
    var record =
        new GameRecord(List.copyOf(players), new LinkedHashMap<>(pragmas), List.copyOf(events));
    return new Outcome(record, replayTo(possible), problem);
  }
}
