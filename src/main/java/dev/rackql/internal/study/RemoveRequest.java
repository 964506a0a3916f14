package dev.rackql.internal.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.storage.CardWriter;
import java.util.Collection;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Takes cards away.
 *
 * @param all must be set if the selection is every card, so that a slip cannot remove them all
 */
public record RemoveRequest(Selection selection, Answers answers, boolean all)
    implements Request<RemoveRequest.Removed> {
  /** What becomes of the cards' answers. */
  public enum Answers {
    /** They stay, so a card that is added again goes on from where it was. */
    KEEP,
    FORGET
  }

  /** The result: how many cards went, and whether any of them had been answered. */
  public record Removed(int cards, boolean hadAnswers) {}

  public RemoveRequest {
    if (selection.isEverything() && !all) {
      throw BadInputException.of("Name the cards, with {deck} or a filter, or add {all}.");
    }
  }

  @Override
  public Removed run(Scope scope) {
    UnaryOperator<Collection<Card>> chosen = selection.in(scope);
    return CardWriter.write(
        scope,
        (writer, words) ->
            remove(chosen.apply(writer.tables.cardsIn(words.lexicon().name()).values()), writer));
  }

  private Removed remove(Collection<Card> cards, CardWriter writer) {
    if (!cards.isEmpty()) {
      writer.markUndoable();
    }
    writer.remove(cards);
    if (answers == Answers.FORGET) {
      writer.forget(cards.stream().map(Card::question).toList());
      cards.stream()
          .map(card -> Map.entry(card.question().lexicon(), card.deck()))
          .distinct()
          .forEach(deck -> writer.tables.leftovers.forget(deck.getKey(), deck.getValue()));
    }
    return new Removed(
        cards.size(), cards.stream().anyMatch(card -> card.state().memory() != null));
  }
}
