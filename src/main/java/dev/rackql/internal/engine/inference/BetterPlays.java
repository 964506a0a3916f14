package dev.rackql.internal.engine.inference;

import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.movegen.BestPlaySink;
import dev.rackql.internal.engine.movegen.BestPlays;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.List;

/**
 * Tests many racks on one board for a play above some equity. A play that was found for an earlier
 * rack often serves again, so those are tried before any is generated. For one thread.
 */
final class BetterPlays implements BestPlaySink {
  private final CrossChecks checks;
  private final RackSlots slots;
  private final int[] keptValues;
  private final BestPlays bestPlays;
  private final List<Move> found = new ArrayList<>();
  private int floor;

  /** The caller fills the slots, and the values of their subsets, for each rack. */
  BetterPlays(CrossChecks checks, RackSlots slots, int[] keptValues) {
    this.checks = checks;
    this.slots = slots;
    this.keptValues = keptValues;
    this.bestPlays = new BestPlays(checks, slots, keptValues);
  }

  boolean exceed(int equity, Rack rack) {
    for (Move play : found) {
      if (rack.contains(play.tiles())
          && play.score() * Leaves.POINT + keptValues[slots.after(slots.all(), play.play())]
              > equity) {
        return true;
      }
    }
    floor = equity + 1;
    bestPlays.search(checks, this);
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
