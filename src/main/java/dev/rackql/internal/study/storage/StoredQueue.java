package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;

import dev.rackql.internal.store.h2.TablePage;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.StudyDays;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jooq.impl.DSL;

/**
 * Reads the queue entries of a lexicon's stored cards. It keeps those that it read last, page by
 * page, so that after a write a quiz waits only for the pages that have changed.
 */
final class StoredQueue {
  /** H2 holds a whole result in memory, so one query reads no more pages than this. */
  private static final int PAGES_AT_ONCE = 100;

  private static volatile Map<Key, List<QueueEntry>> lastRead = Map.of();

  private final WordTable words;
  private final StudyDays days;
  private final Map<Key, List<QueueEntry>> known = lastRead;
  private final Map<Key, List<QueueEntry>> read = new HashMap<>();
  private final List<QueueEntry> queue = new ArrayList<>();

  private record Key(String lexicon, StudyDays days, Object page) {}

  private StoredQueue(WordTable words, StudyDays days) {
    this.words = words;
    this.days = days;
  }

  /** The entries in order of id. The caller may change the list. */
  static List<QueueEntry> of(WordTable words, StudyDays days) {
    return new StoredQueue(words, days).readAll();
  }

  private List<QueueEntry> readAll() {
    List<TablePage> unread = new ArrayList<>();
    for (TablePage page : words.sql().connectionResult(db -> TablePage.of(db, CARDS.getName()))) {
      List<QueueEntry> entries = known.get(key(page));
      if (entries != null || unread.size() == PAGES_AT_ONCE) {
        fetch(unread);
      }
      if (entries == null) {
        unread.add(page);
      } else {
        add(page, entries);
      }
    }
    fetch(unread);
    lastRead = read;
    return queue;
  }

  private Key key(TablePage page) {
    return new Key(words.lexicon().name(), days, page.identity());
  }

  private void add(TablePage page, List<QueueEntry> entries) {
    read.put(key(page), entries);
    queue.addAll(entries);
  }

  /** Reads a run of neighbouring pages, and empties the list. */
  private void fetch(List<TablePage> pages) {
    if (pages.isEmpty()) {
      return;
    }
    Queue<QueueEntry> rest = between(pages.get(0).firstId(), pages.get(pages.size() - 1).lastId());
    for (TablePage page : pages) {
      List<QueueEntry> entries = new ArrayList<>();
      while (!rest.isEmpty() && rest.element().id() <= page.lastId()) {
        entries.add(rest.remove());
      }
      add(page, entries);
    }
    pages.clear();
  }

  /** An index holds just these columns. */
  private Queue<QueueEntry> between(long firstId, long lastId) {
    Queue<QueueEntry> entries = new ArrayDeque<>();
    StudyTable.forEachRow(
        words
            .publicSql()
            .select(
                CARDS.ID,
                CARDS.DECK,
                CARDS.SET_ASIDE,
                CARDS.STREAK,
                CARDS.STABILITY,
                CARDS.DUE,
                CARDS.LAST_ANSWERED)
            .from(DSL.table("{0} use index (cards_for_quiz)", CARDS))
            .where(CARDS.LEXICON.eq(words.lexicon().name()), CARDS.ID.between(firstId, lastId)),
        row ->
            entries.add(
                QueueEntry.of(
                    row.getLong(1),
                    row.getString(2).intern(),
                    row.getBoolean(3),
                    row.getInt(4),
                    row.getDouble(5),
                    StudyTable.time(row, 6),
                    StudyTable.time(row, 7),
                    days)));
    return entries;
  }
}
