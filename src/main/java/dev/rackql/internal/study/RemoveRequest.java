package dev.rackql.internal.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.storage.CardWriter;
import java.util.Collection;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Cards to take away. Their answers stay, so one that is added again goes on where it was.
 *
 * @param all must be set for a selection that keeps every card
 * @param forget whether their answers go too
 */
public record RemoveRequest(Selection selection, boolean all, boolean forget) {
  public RemoveRequest {
    if (selection.isEverything() && !all) {
      throw BadInputException.of("Name the cards, with {deck} or a filter, or add {all}.");
    }
  }

  /** Tells what it did. */
  public String run(Scope scope) {
    UnaryOperator<Collection<Card>> chosen = selection.in(scope);
    return CardWriter.write(
        scope,
        (writer, words) ->
            remove(chosen.apply(writer.tables.cardsIn(words.lexicon().name()).values()), writer));
  }

  private String remove(Collection<Card> cards, CardWriter writer) {
    if (!cards.isEmpty()) {
      writer.markUndoable();
    }
    writer.tables.cards.delete(cards.stream().map(Card::id));
    if (forget) {
      writer.forget(cards.stream().map(Card::question).toList());
      cards.stream()
          .map(card -> Map.entry(card.question().lexicon(), card.deck()))
          .distinct()
          .forEach(deck -> writer.tables.leftovers.forget(deck.getKey(), deck.getValue()));
    }
    String removed = "Removed " + Counts.of(cards.size(), "card");
    if (cards.stream().allMatch(card -> card.state().memory() == null)) {
      return removed + ".";
    }
    return removed
        + (forget
            ? ", and the answers."
            : ". The answers are kept, so adding a card again brings its progress back.");
  }
}
