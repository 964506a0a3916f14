package dev.rackql.internal.engine.movegen;

/** Takes only the plays with the best equity: 100 times the score, plus the leave's value. */
public interface BestPlaySink extends PlaySink {
  int POINT = 100;

  /** Plays of less equity than this may be left out. */
  int equityToBeat();
}
