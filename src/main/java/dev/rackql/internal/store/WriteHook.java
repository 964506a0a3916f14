package dev.rackql.internal.store;

import dev.rackql.internal.store.lexicon.Catalog;
import java.util.List;

/** What every write does for tables that a higher package keeps. */
public interface WriteHook {
  /** Comes before the change. After a kill the same lines come again, and must change nothing. */
  default void applyJournal(WriteTransaction tx, List<String> journal) {}

  /** Comes after the change, and may still refuse it. */
  void follow(WriteTransaction tx, Catalog before);

  /**
   * Does the part of the catalog's migrations that SQL cannot, once all of them have run.
   *
   * @param from the number of the newest migration that the file had before
   */
  void upgrade(WriteTransaction tx, int from);
}
