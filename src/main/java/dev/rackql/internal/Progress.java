package dev.rackql.internal;

/** Shows how far long work has come. Any thread may call it. */
public interface Progress {
  /** The task is {@code done} steps of {@code total} along. A total of 0 means unknown. */
  default void update(String task, long done, long total) {}

  /** The work has ended, well or badly. */
  default void finish() {}
}
