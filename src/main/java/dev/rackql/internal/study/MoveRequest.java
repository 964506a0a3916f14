package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.storage.CardWriter;
import dev.rackql.internal.study.storage.ChangedCards;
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
    return CardWriter.write(
        scope,
        (writer, from) -> {
          String name = from.lexicon().name();
          WordTable to = writer.words(requireNonNullElse(lexicon, name));
          Collection<Card> cards = chosen.apply(writer.tables.cardsIn(name).values());
          if (to.lexicon().name().equals(name) && deck == null) {
            throw BadInputException.of(
                "That would move cards from %s to itself.[ Name the lexicon that they are in with"
                    + " {lexicon}.]",
                name);
          }
          String news = move(inDecks(cards, to, writer, now), name, to, writer, now);
          cards.stream()
              .map(Card::deck)
              .distinct()
              .forEach(
                  left ->
                      writer.tables.leftovers.follow(
                          name, left, to.lexicon().name(), requireNonNullElse(deck, left)));
          return news;
        });
  }

  private List<Card> inDecks(
      Collection<Card> cards, WordTable to, CardWriter writer, OffsetDateTime now) {
    Collection<Card> there = writer.tables.cardsIn(to.lexicon().name()).values();
    Map<String, String> names = new HashMap<>();
    UnaryOperator<String> spelt = name -> Decks.spelling(requireNonNullElse(deck, name), there);
    return cards.stream()
        .map(card -> card.movedTo(names.computeIfAbsent(card.deck(), spelt), now))
        .toList();
  }

  private String move(
      List<Card> cards, String from, WordTable to, CardWriter writer, OffsetDateTime now) {
    if (!cards.isEmpty()) {
      writer.markUndoable();
    }
    String moved = "Moved " + Counts.of(cards.size(), "card");
    if (to.lexicon().name().equals(from)) {
      writer.save(cards);
      return moved + " to " + deck + ".";
    }
    int merged = writer.move(cards, to, now);
    var news =
        new StringJoiner(" ").add(moved + " from " + from + " to " + to.lexicon().name() + ".");
    if (merged > 0) {
      news.add("Merged with those that it had: " + Counts.of(merged, "card") + ".");
    }
    ChangedCards.among(cards, to, now).ifPresent(news::add);
    return news.toString();
  }
}
