package dev.rackql.internal.engine.game;

/** Scatters the bits of a number. */
public final class Hashes {
  private Hashes() {}

  /** The finaliser of SplitMix64 (Steele, Lea and Flood, 2014). */
  public static long mix(long value) {
    long z = value + 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
