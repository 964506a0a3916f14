package dev.rackql.internal.study.storage;

import static dev.rackql.internal.store.schema.tables.Cards.CARDS;
import static java.util.Objects.requireNonNull;

import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.CardImport;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Question;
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
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jooq.impl.DSL;

/**
 * Changes cards and answers within one write. Each change ends by recomputing the cards from their
 * histories.
 */
public final class CardWriter {
  /** How many histories are held in memory at a time. */
  private static final int BATCH = 1000;

  public final StudyTables tables;
  private final WriteTransaction tx;

  CardWriter(WriteTransaction tx) {
    this.tx = tx;
    this.tables = new StudyTables(tx.publicSql());
  }

  /** Does the work in one write, and gives its result. */
  public static <T> T write(Scope scope, BiFunction<CardWriter, WordTable, T> work) {
    String lexicon = Lexicons.catalog(scope).get(scope.lexicon()).name();
    return scope.write(tx -> work.apply(new CardWriter(tx), tx.table(lexicon)));
  }

  /** Says that the write deletes or replaces something. */
  public void markUndoable() {
    tx.markUndoable();
  }

  public WordTable words(String lexicon) {
    return tx.table(lexicon);
  }

  private void inBatches(Collection<Question> questions, Consumer<List<Question>> work) {
    // In the order of the indexes, so that a batch changes few of their pages.
    List<Question> all = questions.stream().sorted(Comparator.comparing(Question::text)).toList();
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
    tables.cards.save(
        cards.stream().map(card -> tables.cards.row(card.id(), card.question(), card)));
    recompute(cards.stream().map(Card::question).toList());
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
    inBatches(
        questions,
        some -> {
          Map<Question, List<Answer>> saved = tables.answersOf(some);
          Map<Question, History> histories = tables.historiesOf(saved, tables.schedule());
          histories.forEach(change);
          saveAnswers(saved, histories);
          saveStates(tables.cardsOf(some).values(), histories);
        });
  }

  private void saveAnswers(Map<Question, List<Answer>> saved, Map<Question, History> histories) {
    Map<Long, Answer> left = new HashMap<>();
    saved.values().forEach(answers -> answers.forEach(answer -> left.put(answer.id(), answer)));
    Map<Long, List<?>> changed = new TreeMap<>();
    histories.forEach(
        (question, history) -> {
          for (Answer answer : history.answers()) {
            if (!answer.equals(left.remove(answer.id()))) {
              changed.put(answer.id(), tables.answers.row(answer.id(), question, answer));
            }
          }
        });
    tables.answers.delete(left.keySet().stream());
    tables.answers.save(changed.values().stream());
  }

  private void saveStates(Collection<Card> cards, Map<Question, History> histories) {

    List<List<?>> changed = new ArrayList<>();
    for (Card card : cards) {
      Card state = requireNonNull(histories.get(card.question())).state(card);
      if (!state.equals(card)) {
        changed.add(tables.cards.row(state.id(), state.question(), state));
      }
    }
    tables.cards.save(changed.stream());
  }

  /**
   * Moves cards and their histories to another lexicon, or to a new order of the same lexicon's
   * alphabet. If that lexicon has a card already, the card gets both histories. Returns how many
   * cards were merged in that way.
   */
  public int move(Collection<Card> cards, WordTable to, OffsetDateTime now) {
    Map<Question, Card> there = tables.cardsIn(to.lexicon().name());
    Map<Question, Question> moves = new HashMap<>();
    List<Card> moved = new ArrayList<>();
    List<Long> merged = new ArrayList<>();
    for (Card card : cards) {
      Question later = card.question().in(to);
      moves.put(card.question(), later);
      moved.add(
          there
              .getOrDefault(later, card)
              .withQuestion(later, card.question())
              .withAnswersOf(to, now));
      if (there.containsKey(later)) {
        merged.add(card.id());
      }
    }
    inBatches(moves.keySet(), some -> moveHistories(some, moves));
    tables.cards.delete(merged.stream());
    save(moved);
    return merged.size();
  }

  private void moveHistories(List<Question> some, Map<Question, Question> moves) {
    moveRows(tables.answers, Answer::id, some, moves);
    moveRows(tables.imports, CardImport::id, some, moves);
  }

  private static <T> void moveRows(
      StudyTable<T> table, Function<T, Long> id, List<Question> some, Map<Question, Question> to) {
    List<List<?>> rows = new ArrayList<>();
    table.forEachOf(
        some,
        (from, thing) -> rows.add(table.row(id.apply(thing), requireNonNull(to.get(from)), thing)));
    table.save(rows.stream());
  }

  /** Deletes every answer and import of these questions. */
  public void forget(Collection<Question> questions) {
    inBatches(
        questions,
        some -> {
          List<Long> answers = new ArrayList<>();
          List<Long> imports = new ArrayList<>();
          tables.answers.forEachOf(some, (question, answer) -> answers.add(answer.id()));
          tables.imports.forEachOf(some, (question, imported) -> imports.add(imported.id()));
          tables.answers.delete(answers.stream());
          tables.imports.delete(imports.stream());
        });
  }
}
