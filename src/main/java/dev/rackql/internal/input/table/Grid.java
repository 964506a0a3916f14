package dev.rackql.internal.input.table;

import dev.rackql.internal.input.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The rows of a file, which are read anew each time so that none need be kept. */
interface Grid {
  /** Shows the visitor each row until it returns false. */
  void read(Predicate<Line> visitor);

  /** Whether the file itself tells numbers from text, and leaves empty cells out. */
  boolean isTyped();

  /** Whether the first row is known to hold the names. */
  default boolean hasKeys() {
    return false;
  }

  /** Tells of what it changed in the rows that were read, or could not read. */
  default void report(Findings findings) {}

  /** The first rows that have something in them, below so many lines, to judge the rest by. */
  default List<Line> sample(int skipped) {
    List<Line> sample = new ArrayList<>();
    read(
        line -> {
          if (line.number() > skipped && line.extent() > 0) {
            sample.add(line);
          }
          return sample.size() < 200;
        });
    return sample;
  }
}
