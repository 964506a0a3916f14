package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.movegen.BestPlaySink;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.Generator;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells of rack after rack, on one board, whether it has a play above some equity. Most that do
 * have one that an earlier rack had, so those are tried before any is generated. For one thread.
 */
final class Rivals implements BestPlaySink {
  private final CrossChecks checks;
  private final Generator generator;
  private final List<Move> found = new ArrayList<>();
  private int[] keptValues = new int[0];
  private int floor;

  Rivals(CrossChecks checks) {
    this.checks = checks;
    this.generator = new Generator(checks);
  }

  /** The slots and the values are the rack's. */
  boolean exceed(int equity, Rack rack, RackSlots slots, int[] values) {
    for (Move play : found) {
      if (rack.contains(play.tiles())
          && play.score() * Leaves.POINT + values[slots.after(slots.all(), play.play())] > equity) {
        return true;
      }
    }
    keptValues = values;
    floor = equity + 1;
    generator.generateBest(checks, slots, values, this);
    return floor == Integer.MAX_VALUE;
  }

  @Override
  public int equityToBeat() {
    return floor;
  }

  @Override
  public void accept(long play, int score, int kept) {
    if (score * Leaves.POINT + keptValues[kept] >= floor) {
      found.add(Move.of(checks.board(), play));
      floor = Integer.MAX_VALUE;
    }
  }
}
