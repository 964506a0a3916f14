package dev.rackql.internal.engine.movegen;

/** Takes plays as they are found. */
public interface PlaySink {
  /** {@code play} is packed by {@link Plays}. {@code kept} is the subset of the rack left over. */
  void accept(long play, int score, int kept);
}
