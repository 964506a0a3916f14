package dev.rackql.internal.engine.equity;

import dev.rackql.internal.engine.movegen.BestPlaySink;
import dev.rackql.internal.engine.movegen.PlaySink;

/**
 * Keeps the few moves with the best equity. Ties go by the play itself, so the order of generation
 * does not matter. Reusable, and for one thread.
 */
final class Shortlist implements BestPlaySink {
  private static final int LONGEST = 32;

  private final int[] keptValues;
  private final long[] plays = new long[LONGEST + 1];
  private final int[] kept = new int[plays.length];
  private final int[] equities = new int[plays.length];
  private int size;
  private int most;
  private int within;
  private int floor;

  Shortlist(int[] keptValues) {
    this.keptValues = keptValues;
  }

  /** Starts a list of at most {@code mostMoves}, all within some equity of the best. */
  void reset(int mostMoves, int withinEquity) {
    size = 0;
    most = mostMoves;
    within = withinEquity;
    floor = Integer.MIN_VALUE;
  }

  @Override
  public int equityToBeat() {
    return floor;
  }

  @Override
  public void accept(long play, int score, int left) {
    int equity = score * Leaves.POINT + keptValues[left];
    if (equity < floor) {
      return;
    }
    int place = size++;
    for (; place > 0 && ranksBelow(place - 1, equity, play); place--) {
      plays[place] = plays[place - 1];
      kept[place] = kept[place - 1];
      equities[place] = equities[place - 1];
    }
    plays[place] = play;
    kept[place] = left;
    equities[place] = equity;
    floor = equities[0] - within;
    while (size > most || equities[size - 1] < floor) {
      size--;
    }
    floor = size == most ? equities[size - 1] : floor;
  }

  private boolean ranksBelow(int place, int equity, long play) {
    return equities[place] < equity || (equities[place] == equity && plays[place] > play);
  }

  /** Gives the sink the moves, best first. */
  void forEach(PlaySink sink) {
    for (int i = 0; i < size; i++) {
      sink.accept(plays[i], (equities[i] - keptValues[kept[i]]) / Leaves.POINT, kept[i]);
    }
  }
}
