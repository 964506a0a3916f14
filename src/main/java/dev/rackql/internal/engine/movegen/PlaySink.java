package dev.rackql.internal.engine.movegen;

/** Takes plays as they are found. */
public interface PlaySink {
  /**
   * The play is as {@link Plays} packs it; {@code kept} is the subset of the rack that it leaves.
   */
  void accept(long play, int score, int kept);
}
