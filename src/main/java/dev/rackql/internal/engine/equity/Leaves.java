package dev.rackql.internal.engine.equity;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.engine.movegen.BestPlaySink;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.math.BigDecimal;

/** What the tiles kept on a rack are worth, in hundredths of a point. Any thread may use one. */
public interface Leaves {
  /** Equity is counted in integers, so that its sums are the same on any number of threads. */
  int POINT = BestPlaySink.POINT;

  /** Writes the value of each subset of the rack at its index. A full rack gets 0. */
  void fill(RackSlots rack, int[] values);

  static BigDecimal points(int hundredths) {
    return BigDecimal.valueOf(hundredths, 2);
  }

  default int value(Rack leave) {
    if (leave.size() >= TileSet.RACK_SIZE) {
      throw new BadInputException("A leave has at most " + (TileSet.RACK_SIZE - 1) + " tiles.");
    }
    var slots = new RackSlots(leave);
    int[] values = new int[RackSlots.SUBSETS];
    fill(slots, values);
    return values[slots.all()];
  }

  /** The values for a lexicon that has not been trained. */
  static Leaves usual(TileSet tiles) {
    return LeaveTable.shippedFor(tiles)
        .<Leaves>map(LeaveTable::shipped)
        .orElseGet(() -> new RuleOfThumb(tiles));
  }
}
