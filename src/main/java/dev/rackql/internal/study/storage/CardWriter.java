package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Schedule;
import dev.rackql.internal.words.Lexicons;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jooq.impl.DSL;

/**
 * Changes cards and answers within one write. Each change ends by recomputing the cards from their
 * histories.
 */
public final class CardWriter {
  /** How many histories are held in memory at a time. */
  private static final int BATCH = 1000;

  /** Answers are saved many at a time, as they lie all over their table. */
  private static final int MOST_UNSAVED = 50_000;

  public final StudyTables tables;
  private final WriteTransaction tx;

  CardWriter(WriteTransaction tx) {
    this.tx = tx;
    this.tables = new StudyTables(tx.publicSql());
  }

  /** Does the work in one write, and gives its result. */
  public static <T> T write(Scope scope, BiFunction<CardWriter, WordTable, T> work) {
    String lexicon = Lexicons.catalog(scope).get(scope.lexicon()).name();
    return scope.write(
        tx -> {
          tx.cacheAtMost(CacheSize.ONE_PASS);
          return work.apply(new CardWriter(tx), tx.table(lexicon));
        });
  }

  /** Says that the write deletes or replaces something. */
  public void markUndoable() {
    tx.markUndoable();
  }

  public WordTable words(String lexicon) {
    return tx.table(lexicon);
  }

  /** The order of the indexes, in which a batch reads few of their pages. */
  private static List<Question> inOrder(Collection<Question> questions) {
    return questions.stream().sorted(Comparator.comparing(Question::text)).toList();
  }

  private void inBatches(Collection<Question> questions, Consumer<List<Question>> work) {
    List<Question> all = inOrder(questions);
    for (int from = 0; from < all.size(); from += BATCH) {
      tx.caller().update("Working out the cards", from, all.size());
      work.accept(all.subList(from, Math.min(all.size(), from + BATCH)));
    }
  }

  /** Moves the journal's answers into the tables. An answer is kept even if its card is gone. */
  void applyJournal(List<JournalLine> journal) {
    long id = tables.lastAnswerId();
    Map<Question, List<JournalLine>> lines = new HashMap<>();
    for (JournalLine line : journal) {
      lines.computeIfAbsent(line.question(), key -> new ArrayList<>()).add(line.withId(++id));
    }
    redirectMovedCards(lines);
    recompute(
        lines.keySet(),
        (question, history) ->
            requireNonNull(lines.get(question))
                .forEach(line -> history.put(line.ticket(), line.answer())));
  }

  /**
   * Sends answers after their cards, since a quiz may have gone on while those were being moved.
   */
  private void redirectMovedCards(Map<Question, List<JournalLine>> lines) {
    Set<Question> gone = new HashSet<>(lines.keySet());
    inBatches(lines.keySet(), some -> gone.removeAll(tables.cardsOf(some).keySet()));
    if (gone.isEmpty()) {
      return;
    }
    Map<List<?>, Question> moved = new HashMap<>();
    tables.cards.forEach(
        CARDS.FORMERLY.isNotNull(),
        (now, card) -> moved.put(Arrays.asList(now.kind(), card.formerPlace()), now));
    for (Question then : gone) {
      Question now = moved.get(List.of(then.kind(), then.place()));
      if (now != null) {
        lines.computeIfAbsent(now, key -> new ArrayList<>()).addAll(0, lines.remove(then));
      }
    }
  }

  /** Adds the cards, or replaces those with their ids. */
  public void save(Collection<Card> cards) {
    Map<Question, Card> given = new HashMap<>();
    cards.forEach(card -> given.put(card.question(), card));
    List<Card> states = new ArrayList<>();
    replay(
        given.keySet(),
        (question, history) -> {},
        histories ->
            histories.forEach(
                (question, history) ->
                    states.add(history.state(requireNonNull(given.get(question))))));
    saveStates(states);
  }

  /**
   * Stores the imports under new ids. Those go in the order of the questions, which is the order in
   * which histories are read. The caller then saves their cards.
   */
  public void addImports(Map<Question, CardImport> imports) {
    List<Question> questions = inOrder(imports.keySet());
    long first = tables.imports.lastId() + 1;
    tables.imports.save(
        IntStream.range(0, questions.size())
            .mapToObj(
                at -> {
                  Question question = questions.get(at);
                  return tables.imports.row(
                      first + at, question, requireNonNull(imports.get(question)));
                }));
  }

  /** Recomputes every card of every lexicon, and returns how many there are. */
  public int recomputeAll() {
    List<Question> all = new ArrayList<>();
    tables.cards.scan(DSL.noCondition(), (question, card) -> all.add(question));
    recompute(all);
    return all.size();
  }

  void recompute(Collection<Question> questions) {
    recompute(questions, (question, history) -> {});
  }

  private void recompute(Collection<Question> questions, BiConsumer<Question, History> change) {
    List<Card> changed = new ArrayList<>();
    replay(
        questions,
        change,
        histories -> {
          for (Card card : tables.cardsOf(histories.keySet()).values()) {
            Card state = requireNonNull(histories.get(card.question())).state(card);
            if (!state.equals(card)) {
              changed.add(state);
            }
          }
        });
    saveStates(changed);
  }

  /** Reads and changes the histories, saves their answers, and shows each batch to the visitor. */
  private void replay(
      Collection<Question> questions,
      BiConsumer<Question, History> change,
      Consumer<Map<Question, History>> visitor) {
    if (questions.size() > BATCH) {
      tx.cacheAtMost(CacheSize.ONE_PASS);
    }
    Schedule schedule = tables.schedule();
    List<Map.Entry<Question, Answer>> unsaved = new ArrayList<>();
    inBatches(
        questions,
        some -> {
          Map<Question, List<Answer>> saved = tables.answersOf(some);
          Map<Question, History> histories = tables.historiesOf(saved, schedule);
          histories.forEach(change);
          compareAnswers(saved, histories, unsaved);
          if (unsaved.size() > MOST_UNSAVED) {
            saveAnswers(unsaved);
          }
          visitor.accept(histories);
        });
    saveAnswers(unsaved);
  }

  /** Deletes the answers that the histories have lost, and lists those that are new or changed. */
  private void compareAnswers(
      Map<Question, List<Answer>> saved,
      Map<Question, History> histories,
      List<Map.Entry<Question, Answer>> unsaved) {
    Map<Long, Answer> left = new HashMap<>();
    saved.values().forEach(answers -> answers.forEach(answer -> left.put(answer.id(), answer)));
    histories.forEach(
        (question, history) -> {
          for (Answer answer : history.answers()) {
            if (!answer.equals(left.remove(answer.id()))) {
              unsaved.add(Map.entry(question, answer));
            }
          }
        });
    tables.answers.delete(left.keySet().stream());
  }

  private void saveAnswers(List<Map.Entry<Question, Answer>> unsaved) {
    tables.answers.save(
        unsaved.stream()
            .sorted(Comparator.comparingLong(each -> each.getValue().id()))
            .map(each -> tables.answers.row(each.getValue().id(), each.getKey(), each.getValue())));
    unsaved.clear();
  }

  private void saveStates(List<Card> cards) {
    cards.sort(Comparator.comparingLong(Card::id));
    tables.cards.save(
        cards.stream().map(card -> tables.cards.row(card.id(), card.question(), card)));
  }

  /**
   * Moves cards and their histories to another lexicon, or to a new order of the same lexicon's
   * alphabet. If that lexicon has a card already, the card gets both histories. Returns how many
   * cards were merged in that way.
   */
  public int move(Collection<Card> cards, WordTable to, OffsetDateTime now) {
    return new CardMover(tx, this, to).move(cards, now);
  }

  /** Deletes the cards, but not their answers. */
  public void remove(Collection<Card> cards) {
    tables.cards.delete(cards.stream().map(Card::id));
    PuzzleStore.deleteUnused(tx.publicSql());
  }

  /** Deletes every answer and import of these questions. */
  public void forget(Collection<Question> questions) {
    List<Long> answers = new ArrayList<>();
    List<Long> imports = new ArrayList<>();
    inBatches(
        questions,
        some -> {
          tables.answers.forEachOf(some, (question, answer) -> answers.add(answer.id()));
          tables.imports.forEachOf(some, (question, imported) -> imports.add(imported.id()));
        });
    tables.answers.delete(answers.stream());
    tables.imports.delete(imports.stream());
  }
}
