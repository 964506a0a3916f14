package dev.rackql.internal.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.storage.Ledger;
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
    return Ledger.write(
        scope,
        (ledger, words) ->
            remove(chosen.apply(ledger.tables.cardsIn(words.lexicon().name()).values()), ledger));
  }

  private String remove(Collection<Card> cards, Ledger ledger) {
    if (!cards.isEmpty()) {
      ledger.markUndoable();
    }
    ledger.tables.cards.delete(cards.stream().map(Card::id));
    if (forget) {
      ledger.forget(cards.stream().map(Card::question).toList());
      cards.stream()
          .map(card -> Map.entry(card.question().lexicon(), card.deck()))
          .distinct()
          .forEach(deck -> ledger.tables.leftovers.forget(deck.getKey(), deck.getValue()));
    }
    String removed = "Removed " + Counts.of(cards.size(), "card");
    if (cards.stream().allMatch(card -> card.standing().memory() == null)) {
      return removed + ".";
    }
    return removed
        + (forget
            ? ", and the answers."
            : ". The answers are kept, so adding a card again brings its progress back.");
  }
}
