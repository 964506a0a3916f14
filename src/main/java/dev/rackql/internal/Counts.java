package dev.rackql.internal;

import java.util.List;

/** Numbers of things, in a sentence. */
public final class Counts {
  private static final int NAMED = 5;

  private Counts() {}

  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** The first few by name, and how many more there are. */
  public static String some(List<String> names) {
    return some(names, NAMED);
  }

  public static String some(List<String> names, int most) {
    String first = String.join(", ", names.subList(0, Math.min(most, names.size())));
    return names.size() <= most ? first : first + " and " + (names.size() - most) + " more";
  }
}
