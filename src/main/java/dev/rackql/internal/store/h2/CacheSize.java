package dev.rackql.internal.store.h2;

/** The size of H2's page cache. A large one costs time, as the garbage collector copies it. */
public enum CacheSize {
  /** For our own statements, which read each page once. */
  NONE(1),
  /** Holds a page of each length and score, so a walk along an index decodes no page twice. */
  ONE_PASS(32),
  /** For a caller that comes back to the same rows. */
  GENEROUS(512);

  private final int megabytes;

  CacheSize(int megabytes) {
    this.megabytes = megabytes;
  }

  int kilobytes() {
    return (int) Math.min(megabytes << 10, Runtime.getRuntime().maxMemory() / 3 / 1024);
  }
}
