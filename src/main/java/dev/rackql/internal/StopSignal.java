package dev.rackql.internal;

/** Tells long work whether the user has asked it to stop. Any thread may call it. */
public interface StopSignal {
  boolean isStopped();
}
