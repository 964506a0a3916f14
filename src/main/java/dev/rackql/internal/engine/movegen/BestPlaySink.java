package dev.rackql.internal.engine.movegen;

/**
 * Wants only the plays with the best equity: 100 times the score, plus the value of what is kept.
 */
public interface BestPlaySink extends PlaySink {
  int POINT = 100;

  /** Plays of less equity than this may be left out. */
  int equityToBeat();
}
