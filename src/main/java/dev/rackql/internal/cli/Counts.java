package dev.rackql.internal.cli;

/** Numbers of things, in a sentence. */
final class Counts {
  private Counts() {}

  static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
