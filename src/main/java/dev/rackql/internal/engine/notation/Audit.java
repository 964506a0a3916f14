package dev.rackql.internal.engine.notation;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.notation.GameRecord.Kind;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds where a record disagrees with the rules. */
final class Audit {
  private final List<String> warnings = new ArrayList<>();
  private final int[] recordedTotals;

  Audit(Position start) {
    recordedTotals = new int[] {start.score(), start.opponentScore()};
  }

  List<String> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  /** Checks the next event, with the rack that its line gives. */
  void check(Replay.Step step, Rack rack) {
    checkScore(step);
    Move move = step.move();
    try {
      if (move != null && move.isPlay()) {
        Rules.checkPlace(step.before().board(), move.play());
      }
      // Records often give a part of the rack.
      if (move != null && rack.size() == TileSet.RACK_SIZE) {
        Rules.checkRack(move.tiles(), rack);
      }
      if (step.event().kind().isTurn()) {
        checkSupply(step, move == null ? rack : rack.union(move.tiles()));
      }
    } catch (BadInputException broken) {
      warnings.add(String.valueOf(broken.at("Turn " + step.turn()).getMessage()));
    }
  }

  void noteUnknownLastRack(String nick) {
    warnings.add(
        "The game has no result, as the record does not tell which tiles %s was left with."
            .formatted(nick));
  }

  private void checkScore(Replay.Step step) {
    GameRecord.Event event = step.event();
    int before = recordedTotals[event.seat()];
    Integer total = event.total();
    // Some programs write a withdrawal as +0 and correct only the total.
    int recorded =
        event.kind() == Kind.WITHDRAWAL
            ? requireNonNullElse(total, before + step.score()) - before
            : requireNonNullElse(event.score(), step.score());
    if (recorded != step.score()) {
      warn(step, "it scores " + step.score() + ", and the record says " + recorded);
    } else if (total != null && before + recorded != total) {
      warn(step, "the record's total should be " + (before + recorded) + ", not " + total);
    }
    recordedTotals[event.seat()] = requireNonNullElse(total, before + recorded);
    if (event.kind() == Kind.RACK_BONUS || event.kind() == Kind.RACK_PENALTY) {
      int value = Rack.parse(step.before().tileSet(), event.tiles()).score();
      int points = Math.abs(step.score());
      if (!event.tiles().isEmpty() && points != value && points != 2 * value) {
        warn(step, "the tiles left are worth " + value + ", and the record says " + step.score());
      }
    }
  }

  private void checkSupply(Replay.Step step, Rack shown) {
    Position before = step.before();
    Rack surplus = shown.minus(before.unseen().plus(before.rack()));
    if (!surplus.isEmpty()) {
      String set = before.tileSet().name();
      warn(step, "the " + set + " set has no " + surplus.toUpperCase() + " left for it");
    } else if (shown.size() > before.rackSize()) {
      warn(step, "it shows " + shown.size() + " tiles, and the player holds " + before.rackSize());
    }
  }

  private void warn(Replay.Step step, String message) {
    warnings.add("Turn " + step.turn() + ": " + message + ".");
  }
}
