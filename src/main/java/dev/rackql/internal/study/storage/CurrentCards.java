package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.Journal;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.lexicon.PerTable;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Schedule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One lexicon's cards as they are now: those of a snapshot, with the journal's answers on top. It
 * lasts as long as the snapshot, and reads only what it is asked for.
 */
public final class CurrentCards {
  private static final PerTable<CurrentCards> CACHE = new PerTable<>(CurrentCards::new);

  public final WordTable words;
  public final StudyTables tables;
  public final Schedule schedule;
  private final Map<Question, History> histories = new HashMap<>();
  private Map<Question, Card> cards = new LinkedHashMap<>();
  private boolean hasAll;
  private @Nullable List<QueueEntry> queue;
  private Journal.Mark mark = Journal.Mark.START;

  private CurrentCards(WordTable words) {
    this.words = words;
    this.tables = new StudyTables(words.publicSql());
    this.schedule = tables.schedule();
  }

  /** Does the work while no other thread has these cards. */
  public static <T> T read(Scope scope, Function<CurrentCards, T> work) {
    Optional<T> result = Optional.empty();
    while (result.isEmpty()) {
      result = scope.database().read(snapshot -> attempt(snapshot, scope, work));
    }
    return result.get();
  }

  private static <T> Optional<T> attempt(
      Snapshot state, Scope scope, Function<CurrentCards, T> work) {
    CurrentCards current = CACHE.of(state.table(scope.lexicon()));
    synchronized (current) {
      Journal.Tail tail = state.journal().after(current.mark);
      // If a write has applied the journal meanwhile, the journal has lost lines that this snapshot
      // lacks, so the caller must try again.
      if (!scope.database().isAt(state)) {
        return Optional.empty();
      }
      current.take(tail.lines().stream().map(JournalLine::parse).toList());
      current.mark = tail.mark();
      return Optional.of(work.apply(current));
    }
  }

  public String lexicon() {
    return words.lexicon().name();
  }

  private void take(List<JournalLine> lines) {
    var ours = lines.stream().filter(line -> line.question().lexicon().equals(lexicon())).toList();
    fetch(ours.stream().map(JournalLine::question).toList());
    ours.forEach(this::take);
  }

  /**
   * Applies one line of the journal, and returns its card as it then is, or null if there is none.
   */
  public @Nullable Card take(JournalLine line) {
    History history = history(line.question());
    history.put(line.ticket(), line.answer());
    Card card = cards.computeIfPresent(line.question(), (key, was) -> history.state(was));
    if (card != null) {
      refreshQueue(card);
    }
    return card;
  }

  private void refreshQueue(Card card) {
    if (queue != null) {
      QueueEntry entry = QueueEntry.of(card, schedule.days());
      queue.set(
          Collections.binarySearch(queue, entry, Comparator.comparingLong(QueueEntry::id)), entry);
    }
  }

  /** One for each card, in the order in which they were added. */
  public List<QueueEntry> queue() {
    if (queue == null) {
      queue = StoredQueue.of(words, schedule.days());
      histories.keySet().stream()
          .map(cards::get)
          .filter(Objects::nonNull)
          .forEach(this::refreshQueue);
    }
    return Collections.unmodifiableList(queue);
  }

  public Card card(QueueEntry entry) {
    List<Card> found = new ArrayList<>();
    tables.cards.forEach(
        CARDS.ID.eq(entry.id()),
        (question, stored) -> found.add(cards.getOrDefault(question, stored)));
    return found.get(0);
  }

  /** Reads these cards and their histories, unless it has already. */
  public void fetch(Collection<Question> questions) {
    var unread = questions.stream().filter(not(histories::containsKey)).distinct().toList();
    if (!unread.isEmpty()) {
      if (!hasAll) {
        cards.putAll(tables.cardsOf(unread));
      }
      histories.putAll(tables.historiesOf(tables.answersOf(unread), schedule));
    }
  }

  public History history(Question question) {
    fetch(List.of(question));
    return requireNonNull(histories.get(question));
  }

  /** The histories that have been read so far. They include all that the journal has changed. */
  public Map<Question, History> histories() {
    return Collections.unmodifiableMap(histories);
  }

  public @Nullable Card card(Question question) {
    if (!hasAll) {
      fetch(List.of(question));
    }
    return cards.get(question);
  }

  /** In the order in which they were added. */
  public Collection<Card> cards() {
    if (!hasAll) {
      Map<Question, Card> stored = tables.cardsIn(lexicon());
      stored.putAll(cards);
      cards = stored;
      hasAll = true;
    }
    return Collections.unmodifiableCollection(cards.values());
  }

  /** The cards of a deck, or all cards for null. A deck that has none is refused. */
  public Collection<Card> cards(@Nullable String deck) {
    return Decks.of(deck, cards(), Card::deck);
  }
}
