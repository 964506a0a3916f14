package dev.rackql.internal.games.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Clock;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Referee;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.GameRecord.Event;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.engine.notation.Notes;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.notation.Setup;
import dev.rackql.internal.tiles.Rack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game against the computer as a list of events, with the board, the racks and the clocks that
 * follow from them. The seed deals the tiles, so the same events always lead to the same bag.
 */
final class Scorecard {
  private final Referee referee;
  private final Game game;
  private final Position start;
  private final @Nullable Clock clock;

  /** The turns, and what came of the challenges. The end of the game is worked out from them. */
  private final List<Event> events = new ArrayList<>();

  /**
   * How long the player to move has thought. A challenge counts toward the turn that follows it.
   */
  private Duration soFar = Duration.ZERO;

  Scorecard(Setup setup, Equipment equipment, Dawg words) {
    this.start = setup.position(equipment);
    this.game = new Game(start, words, setup.seed());
    this.referee = new Referee(game, setup.challenge());
    this.clock = setup.clock();
  }

  /** Goes through recorded events. Their verdicts hold, even if the lexicon has changed since. */
  void replay(List<Event> recorded) {
    for (int i = 0; i < recorded.size(); i++) {
      Event event = recorded.get(i);
      if ((event.kind().isTurn() || event.isVerdict()) && !repeats(event)) {
        throw BadInputException.of(
            "Turn %s does not fit this game's draws. Was the file edited?", i + 1);
      }
    }
  }

  private boolean repeats(Event event) {
    soFar = requireNonNullElse(event.took(), Duration.ZERO);
    if (event.isVerdict() && referee.mayChallenge()) {
      challenge(event.kind() != Kind.WITHDRAWAL);
    } else {
      Move move = moveOf(event);
      Rack rack = game.rack(game.seat());
      if (move == null
          || game.isOver()
          || !Rack.parse(rack.tileSet(), event.rack()).equals(rack)
          || !rack.contains(move.tiles())) {
        return false;
      }
      make(move);
    }
    Event made = events.get(events.size() - 1);
    return made.kind() == event.kind() && made.seat() == event.seat();
  }

  private @Nullable Move moveOf(Event event) {
    return event.kind().isTurn() ? Replay.moveOf(event, game.checks().board()) : null;
  }

  Referee referee() {
    return referee;
  }

  List<Event> played() {
    return List.copyOf(events);
  }

  void make(Move move) {
    addTurn(
        Event.of(
            game.checks().board(),
            move,
            game.seat(),
            game.rack(game.seat()),
            total(events, game.seat()) + move.score()));
    referee.make(move);
  }

  private void addTurn(Event turn) {
    events.add(clock == null ? turn : turn.taking(Notes.recordable(soFar)));
    soFar = Duration.ZERO;
  }

  /** Records a challenge by the player to move. */
  void challenge(boolean isAcceptable) {
    int challenger = game.seat();
    int challenged = 1 - challenger;
    Referee.Verdict verdict = referee.challenge(isAcceptable);
    int change = game.score(challenged) - game.adjustment(challenged) - total(events, challenged);
    switch (verdict) {
      case WITHDRAWN -> add(events, Kind.WITHDRAWAL, challenged, rack(challenged), "", change);
      case BONUS -> add(events, Kind.CHALLENGE_BONUS, challenged, rack(challenged), "", change);
      case LOST_TURN ->
          addTurn(
              new Event(
                  Kind.PASS,
                  challenger,
                  rack(challenger),
                  "",
                  "",
                  0,
                  total(events, challenger),
                  Notes.LOST_TURN));
    }
  }

  private String rack(int seat) {
    return game.rack(seat).toUpperCase();
  }

  private void add(List<Event> all, Kind kind, int seat, String rack, String tiles, int points) {
    all.add(new Event(kind, seat, rack, "", tiles, points, total(all, seat) + points, ""));
  }

  private int total(List<Event> all, int seat) {
    int atStart = seat == 0 ? start.score() : start.opponentScore();
    return atStart
        + all.stream()
            .filter(event -> event.seat() == seat)
            .mapToInt(event -> requireNonNull(event.score()))
            .sum();
  }

  int score(int seat) {
    return total(events(), seat);
  }

  /** Runs the clock of the player to move, but not past the moment at which they lose on time. */
  void spend(Duration time) {
    if (clock != null) {
      Duration most = left(clock, game.seat()).plus(Clock.MOST_OVERTIME);
      soFar = soFar.plus(time.compareTo(most) < 0 ? time : most);
    }
  }

  Duration soFar() {
    return Notes.recordable(soFar);
  }

  /** A player's time, which is below zero in overtime. It is empty if the game has no clock. */
  Optional<Duration> timeLeft(int seat) {
    return clock == null ? Optional.empty() : Optional.of(left(clock, seat));
  }

  private Duration left(Clock running, int seat) {
    return running
        .allowed()
        .minus(GameRecord.timeTaken(events, seat))
        .minus(seat == game.seat() ? soFar() : Duration.ZERO);
  }

  /** The computer budgets its time, so only the person can run that far over. */
  boolean isLostOnTime() {
    return clock != null
        && left(clock, Match.PERSON).plus(Clock.MOST_OVERTIME).compareTo(Duration.ZERO) <= 0;
  }

  boolean isOver() {
    return referee.isOver() || isLostOnTime();
  }

  /** Every event. A game that is over ends with the tiles that are left, and then the overtime. */
  List<Event> events() {
    List<Event> all = new ArrayList<>(events);
    if (isOver()) {
      List.of(1 - game.seat(), game.seat()).forEach(seat -> countTilesLeft(all, seat));
      for (int seat : List.of(Match.COMPUTER, Match.PERSON)) {
        int penalty = timeLeft(seat).map(Clock::penalty).orElse(0);
        if (penalty > 0) {
          add(all, Kind.TIME_PENALTY, seat, rack(seat), "", -penalty);
        }
      }
    }
    return all;
  }

  private void countTilesLeft(List<Event> all, int seat) {
    int points = game.adjustment(seat);
    if (game.rack(seat).isEmpty() && start.board().rules().end().countsRacks()) {
      add(all, Kind.RACK_BONUS, seat, "", rack(1 - seat), points);
    } else if (points != 0) {
      add(all, Kind.RACK_PENALTY, seat, rack(seat), rack(seat), points);
    }
  }
}
