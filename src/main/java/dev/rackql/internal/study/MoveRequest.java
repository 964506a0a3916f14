package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.storage.Changes;
import dev.rackql.internal.study.storage.Ledger;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Cards to take, with their histories, to another lexicon, to another deck, or to both. */
public record MoveRequest(Selection selection, @Nullable String lexicon, @Nullable String deck) {
  public MoveRequest {
    if (lexicon == null && deck == null) {
      throw BadInputException.of("Say where to, with {to} or {to-deck}.");
    }
    deck = deck == null ? null : Decks.checkName(deck);
  }

  /** Tells what it did. */
  public String run(Scope scope, OffsetDateTime now) {
    UnaryOperator<Collection<Card>> chosen = selection.in(scope);
    return Ledger.write(
        scope,
        (ledger, from) -> {
          String name = from.lexicon().name();
          WordTable to = ledger.words(requireNonNullElse(lexicon, name));
          Collection<Card> cards = chosen.apply(ledger.tables.cardsIn(name).values());
          if (to.lexicon().name().equals(name) && deck == null) {
            throw BadInputException.of(
                "That would move cards from %s to itself.[ Name the lexicon that they are in with"
                    + " {lexicon}.]",
                name);
          }
          String news = move(inDecks(cards, to, ledger, now), name, to, ledger, now);
          cards.stream()
              .map(Card::deck)
              .distinct()
              .forEach(
                  left ->
                      ledger.tables.leftovers.follow(
                          name, left, to.lexicon().name(), requireNonNullElse(deck, left)));
          return news;
        });
  }

  private List<Card> inDecks(
      Collection<Card> cards, WordTable to, Ledger ledger, OffsetDateTime now) {
    Collection<Card> there = ledger.tables.cardsIn(to.lexicon().name()).values();
    Map<String, String> names = new HashMap<>();
    UnaryOperator<String> spelt = name -> Decks.spelling(requireNonNullElse(deck, name), there);
    return cards.stream()
        .map(card -> card.movedTo(names.computeIfAbsent(card.deck(), spelt), now))
        .toList();
  }

  private String move(
      List<Card> cards, String from, WordTable to, Ledger ledger, OffsetDateTime now) {
    if (!cards.isEmpty()) {
      ledger.markUndoable();
    }
    String moved = "Moved " + Counts.of(cards.size(), "card");
    if (to.lexicon().name().equals(from)) {
      ledger.save(cards);
      return moved + " to " + deck + ".";
    }
    int merged = ledger.move(cards, to, now);
    var news =
        new StringJoiner(" ").add(moved + " from " + from + " to " + to.lexicon().name() + ".");
    if (merged > 0) {
      news.add("Merged with those that it had: " + Counts.of(merged, "card") + ".");
    }
    Changes.among(cards, to, now).ifPresent(news::add);
    return news.toString();
  }
}
