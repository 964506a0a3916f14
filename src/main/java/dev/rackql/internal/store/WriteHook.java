package dev.rackql.internal.store;

import dev.rackql.internal.store.lexicon.Catalog;
import java.util.List;

/** Lets a higher package, such as study or games, keep its tables in step with every write. */
public interface WriteHook {
  /** Which of the journal's lines it applies. */
  default Journal.Topic journalTopic() {
    return Journal.Topic.ANSWERS;
  }

  /** Runs before the change. After a kill the same lines come again, and must do no harm. */
  default void applyJournal(WriteTransaction tx, List<String> journal) {}

  /** Runs after the change, to follow what it did to the lexicons. It may refuse the change. */
  void follow(WriteTransaction tx, Catalog before);

  /** Runs when a lexicon is renamed, at a moment when it exists under both names. */
  void handOver(WriteTransaction tx, String from, String to);

  /**
   * Does the part of the catalog's migrations that SQL cannot, once all of them have run.
   *
   * @param from the number of the newest migration that the file had before
   */
  void upgrade(WriteTransaction tx, int from);
}
