package dev.rackql.internal.store;

import java.util.List;

/** What every write does for tables that a higher package keeps. */
public interface Upkeep {
  /** Comes before the change. After a kill the same lines come again, and must change nothing. */
  void fold(Draft draft, List<String> journal);

  /** Comes after the change, and may still refuse it. */
  void follow(Draft draft, Catalog before);
}
