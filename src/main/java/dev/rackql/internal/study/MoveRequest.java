package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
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
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Cards to take, with their histories, to another lexicon, to another deck, or to both. */
public record MoveRequest(Selection selection, @Nullable String lexicon, @Nullable String deck)
    implements Request<MoveRequest.Moved> {
  /**
   * The result.
   *
   * @param from the lexicon that the cards were in
   * @param to the lexicon that they are in now, which may be the same
   * @param merged how many of them joined a card that the other lexicon had already
   */
  public record Moved(int cards, String from, String to, int merged, ChangedCards changed) {}

  public MoveRequest {
    if (lexicon == null && deck == null) {
      throw BadInputException.of("Say where to, with {to} or {to-deck}.");
    }
    deck = deck == null ? null : Decks.checkName(deck);
  }

  @Override
  public Moved run(Scope scope) {
    OffsetDateTime now = scope.now();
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
          List<Card> placed = inDecks(cards, to, writer, now);
          Moved moved = move(placed, name, to, writer, now);
          cards.stream()
              .map(Card::deck)
              .distinct()
              .forEach(
                  left ->
                      writer.tables.leftovers.follow(
                          name, left, to.lexicon().name(), requireNonNullElse(deck, left)));
          return moved;
        });
  }

  private List<Card> inDecks(
      Collection<Card> cards, WordTable to, CardWriter writer, OffsetDateTime now) {
    // A deck that moves whole has no say in the spelling, so that main can become Main.
    Set<Long> moving = cards.stream().map(Card::id).collect(toSet());
    List<Card> there =
        writer.tables.cardsIn(to.lexicon().name()).values().stream()
            .filter(card -> !moving.contains(card.id()))
            .toList();
    Map<String, String> names = new HashMap<>();
    UnaryOperator<String> spelt = name -> Decks.spelling(requireNonNullElse(deck, name), there);
    return cards.stream()
        .map(card -> card.movedTo(names.computeIfAbsent(card.deck(), spelt), now))
        .toList();
  }

  private static Moved move(
      List<Card> cards, String from, WordTable to, CardWriter writer, OffsetDateTime now) {
    if (!cards.isEmpty()) {
      writer.markUndoable();
    }
    String name = to.lexicon().name();
    if (name.equals(from)) {
      writer.save(cards);
      return new Moved(cards.size(), from, name, 0, new ChangedCards(0, 0));
    }
    int merged = writer.move(cards, to, now);
    return new Moved(cards.size(), from, name, merged, ChangedCards.among(cards, to, now));
  }
}
