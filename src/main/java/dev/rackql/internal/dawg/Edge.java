package dev.rackql.internal.dawg;

/** An edge as the bits of a long: its target's first edge, its letter and two flags. */
final class Edge {
  /** The last of its state's edges. */
  static final long LAST = 1;

  /** A word ends at its target. */
  static final long ENDS_WORD = 2;

  static final int FLAG_BITS = 2;
  static final int TARGET_SHIFT = 8;

  private Edge() {}

  static long of(int letter, boolean endsWord) {
    return ((long) letter << FLAG_BITS) | (endsWord ? ENDS_WORD : 0);
  }

  static long leadingTo(int target) {
    return (long) target << TARGET_SHIFT;
  }

  static int letter(long edge) {
    return (int) (edge & 0xff) >>> FLAG_BITS;
  }

  static int target(long edge) {
    return (int) (edge >>> TARGET_SHIFT);
  }
}
