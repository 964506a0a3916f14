package dev.rackql.internal.engine.movegen;

import java.util.Arrays;

/** Plays in flat arrays that grow as needed and are then reused. */
public final class PlayList implements PlaySink {
  private long[] plays = new long[64];
  private int[] scores = new int[plays.length];
  private int[] kept = new int[plays.length];
  private int size;

  @Override
  public void accept(long play, int score, int left) {
    if (size == plays.length) {
      plays = Arrays.copyOf(plays, 2 * size);
      scores = Arrays.copyOf(scores, 2 * size);
      kept = Arrays.copyOf(kept, 2 * size);
    }
    plays[size] = play;
    scores[size] = score;
    kept[size++] = left;
  }

  public void clear() {
    size = 0;
  }

  public int size() {
    return size;
  }

  public long play(int i) {
    return plays[i];
  }

  public int score(int i) {
    return scores[i];
  }

  public int kept(int i) {
    return kept[i];
  }
}
