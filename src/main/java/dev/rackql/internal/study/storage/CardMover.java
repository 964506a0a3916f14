package dev.rackql.internal.study.storage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.h2.CacheSize;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes cards and their histories to a lexicon, for {@link CardWriter#move}. */
record CardMover(WriteTransaction tx, CardWriter writer, WordTable to) {
  /** Returns how many cards were merged into others. */
  int move(Collection<Card> cards, OffsetDateTime now) {
    // From here on, every table is read in order.
    tx.cacheAtMost(CacheSize.NONE);
    Map<Question, Question> moves =
        cards.parallelStream()
            .map(Card::question)
            .collect(toMap(from -> from, from -> from.in(to)));
    cards.stream()
        .map(Card::question)
        .filter(question -> question.kind() == Kind.POSITION)
        .collect(groupingBy(Question::lexicon, mapping(Question::text, toSet())))
        .forEach((from, positions) -> new PuzzleStore(to).copy(from, positions, tx.caller()));
    Map<Question, Card> there = writer.tables.cardsIn(to.lexicon().name());
    // Two cards may be one question there, if their lexicon could not put their tiles in order.
    Map<Question, Card> firsts = new HashMap<>();
    List<Long> merged = new ArrayList<>();
    for (Card card : cards) {
      Question later = requireNonNull(moves.get(card.question()));
      if (firsts.putIfAbsent(later, card) != null || there.containsKey(later)) {
        merged.add(card.id());
      }
    }
    List<Card> moved =
        firsts.values().parallelStream()
            .map(
                card -> {
                  Question later = requireNonNull(moves.get(card.question()));
                  return there
                      .getOrDefault(later, card)
                      .withQuestion(later, card.question())
                      .withAnswersOf(to, now);
                })
            .toList();
    there.clear();
    tx.caller().update("Moving the answers", 0, 0);
    writer.tables.answers.relabel(moves);
    moveImports(moves);
    writer.tables.cards.delete(merged.stream());
    writer.save(moved);
    PuzzleStore.deleteUnused(tx.publicSql());
    return merged.size();
  }

  private void moveImports(Map<Question, Question> moves) {
    Map<Long, List<?>> rows = new TreeMap<>();
    writer.tables.imports.forEachOf(
        moves.keySet(),
        (from, each) ->
            rows.put(
                each.id(),
                writer.tables.imports.row(each.id(), requireNonNull(moves.get(from)), each)));
    writer.tables.imports.save(rows.values().stream());
  }
}
