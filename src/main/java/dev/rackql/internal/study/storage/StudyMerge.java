package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.CardboxLeftovers.CARDBOX_LEFTOVERS;
import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.store.MergeSource;
import dev.rackql.internal.store.Snapshot;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardCopy;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Schedule;
import dev.rackql.internal.study.model.StudyDays;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Adds another database's cards, answers and imports in a write, and recomputes the cards. */
public final class StudyMerge {
  /** How many questions are merged at a time. */
  private static final int BATCH = 1000;

  private static final Schedule UNCHOSEN = new Schedule(0.9, new StudyDays(4));

  private final MergeSource incoming;
  private final WriteTransaction tx;
  private final OffsetDateTime now;
  private final StudyTables tables;
  private final Map<String, WordTable> words = new HashMap<>();
  private final Map<Question, Question> movedBack = new HashMap<>();
  private final Map<Question, Long> newIds = new HashMap<>();
  private final Map<String, String> decks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final MergedRows rows = new MergedRows();
  private long answers;
  private boolean haveHistoriesChanged;
  private boolean haveCardsChanged;

  /**
   * What it added.
   *
   * @param settings the other database's settings, if they replaced ours
   */
  public record Report(int cards, long answers, Optional<Schedule> settings, boolean hasChanged) {}

  private StudyMerge(MergeSource incoming, WriteTransaction tx, OffsetDateTime now) {
    this.incoming = incoming;
    this.tx = tx;
    this.now = now;
    this.tables = new StudyTables(tx.publicSql());
    tx.catalog().names().forEach(name -> words.put(name, tx.table(name)));
  }

  /** Call it after the lexicons and the games have been merged. */
  public static Report run(MergeSource incoming, WriteTransaction tx, OffsetDateTime now) {
    return new StudyMerge(incoming, tx, now).run();
  }

  private Report run() {
    tx.cacheAtMost(CacheSize.ONE_PASS);
    tx.caller().update("Reading the cards", 0, 0);
    boolean isRescheduled = mergeSettings();
    words.values().forEach(each -> new PuzzleStore(each).merge(incoming, tx.caller()));
    Snapshot earlier = incoming.since();
    if (earlier != null) {
      findMoves(new StudyTables(earlier.publicSql()));
    }
    var listing = CompletableFuture.supplyAsync(source(incoming.theirs())::list);
    CardSource ours = new CardSource(tx.publicSql(), question -> question).list();
    CardSource since = earlier == null ? null : source(earlier).list();
    CardSource theirs = listing.join();
    numberNewCards(ours, theirs, since);
    spellDecks();
    List<Question> all =
        Stream.of(ours, theirs)
            .flatMap(source -> source.questions.stream())
            .distinct()
            .sorted(Comparator.comparing(Question::text))
            .toList();
    Schedule schedule = tables.schedule();
    for (int from = 0; from < all.size(); from += BATCH) {
      tx.caller().update("Merging the cards", from, all.size());
      merge(
          all.subList(from, Math.min(all.size(), from + BATCH)),
          ours,
          theirs,
          since,
          schedule,
          isRescheduled);
    }
    if (haveHistoriesChanged) {
      rows.save(tx, tables);
    }
    boolean hasLeftovers = incoming.mergeRows(CARDBOX_LEFTOVERS, DSL.noCondition(), tx.publicSql());
    return new Report(
        newIds.size(),
        answers,
        Optional.of(schedule).filter(each -> isRescheduled),
        haveHistoriesChanged || haveCardsChanged || hasLeftovers || isRescheduled);
  }

  /** The settings that were chosen last win. Returns whether ours have changed. */
  private boolean mergeSettings() {
    var theirs = new StudyTables(incoming.theirs().publicSql());
    Snapshot since = incoming.since();
    Comparator<StudyTables> byPrecedence =
        Comparator.comparing(
                StudyTables::scheduleSetAt, Comparator.nullsFirst(OffsetDateTime.timeLineOrder()))
            .thenComparing(each -> !each.schedule().equals(UNCHOSEN))
            .thenComparingDouble(each -> each.schedule().retention())
            .thenComparingInt(each -> each.schedule().days().startHour());
    Schedule before = tables.schedule();
    if (byPrecedence.compare(theirs, since == null ? tables : new StudyTables(since.publicSql()))
        > 0) {
      tables.setSchedule(theirs.schedule(), theirs.scheduleSetAt());
    }
    return !tables.schedule().equals(before);
  }

  /**
   * If the change that is being undone moved cards, the answers that those cards have had since
   * must move back with them.
   */
  private void findMoves(StudyTables after) {
    Map<List<?>, Question> moved = new HashMap<>();
    after.cards.scan(
        CARDS.FORMERLY.isNotNull(),
        (question, card) ->
            moved.put(Arrays.asList(question.kind(), card.formerPlace()), question));
    if (!moved.isEmpty()) {
      Set<Question> own = new HashSet<>();
      tables.cards.forEachQuestion(own::add);
      for (Question then : own) {
        Question later = moved.get(List.of(then.kind(), then.place()));
        if (later != null && !own.contains(later)) {
          movedBack.put(later, then);
        }
      }
    }
  }

  /** A lexicon of the same name may have its tiles in another order there. */
  private CardSource source(Snapshot other) {
    Set<String> reordered =
        other.catalog().names().stream()
            .filter(
                name ->
                    words.containsKey(name)
                        && !other.table(name).tiles().equals(words(name).tiles()))
            .collect(toSet());
    return new CardSource(
        other.publicSql(),
        question ->
            movedBack.containsKey(question)
                ? movedBack.get(question)
                : reordered.contains(question.lexicon())
                    ? question.in(words(question.lexicon()))
                    : question);
  }

  private WordTable words(String lexicon) {
    return requireNonNull(words.get(lexicon));
  }

  /**
   * Gives ids to the cards that only the other database has. They come after ours, in the order
   * that they have there.
   */
  private void numberNewCards(CardSource ours, CardSource theirs, @Nullable CardSource since) {
    long id = tables.cards.lastId();
    for (Question question : theirs.cards) {
      if (!ours.cards.contains(question)
          && words.containsKey(question.lexicon())
          && (since == null || !since.cards.contains(question))) {
        newIds.put(question, ++id);
      }
    }
  }

  /** A deck has one spelling, though the two databases may differ in its case. */
  private void spellDecks() {
    List<DSLContext> databases =
        incoming.since() == null
            ? List.of(tx.publicSql(), incoming.theirs().publicSql())
            : List.of(tx.publicSql());
    for (DSLContext sql : databases) {
      sql.selectDistinct(CARDS.LEXICON, CARDS.DECK)
          .from(CARDS)
          .forEach(
              deck ->
                  decks.merge(
                      deck.value1() + " " + deck.value2(),
                      deck.value2(),
                      BinaryOperator.maxBy(Comparator.naturalOrder())));
    }
  }

  private void merge(
      List<Question> some,
      CardSource ours,
      CardSource theirs,
      @Nullable CardSource since,
      Schedule schedule,
      boolean isRescheduled) {
    var reading = CompletableFuture.supplyAsync(() -> theirs.read(some));
    List<CardCopy> own = ours.read(some);
    List<CardCopy> earlier = since == null ? null : since.read(some);
    List<CardCopy> other = reading.join();
    List<List<?>> changed = new ArrayList<>();
    for (int i = 0; i < some.size(); i++) {
      Question question = some.get(i);
      CardCopy before = own.get(i);
      CardCopy both =
          earlier == null
              ? before.mergedWith(other.get(i))
              : before.withChanges(earlier.get(i), other.get(i));
      History history = both.history(schedule);
      rows.add(question, both, history.answers());
      answers += both.countLacking(before);
      haveHistoriesChanged |= isRescheduled || !both.hasHistoryOf(before);
      Card card = cardOf(question, both, before);
      if (card != null && !history.state(card).equals(before.card())) {
        changed.add(tables.cards.row(card.id(), question, history.state(card)));
      }
    }
    haveCardsChanged |= !changed.isEmpty();
    tables.cards.save(changed.stream());
  }

  private @Nullable Card cardOf(Question question, CardCopy both, CardCopy before) {
    Card card = both.card();
    Long id = newIds.get(question);
    if (card == null || (before.card() == null && id == null)) {
      return null;
    }
    Card ours =
        id == null ? card : card.at(id, question).withAnswersOf(words(question.lexicon()), now);
    return ours.inDeck(
        decks.getOrDefault(question.lexicon() + " " + ours.deck(), ours.deck()), ours.movedAt());
  }
}
