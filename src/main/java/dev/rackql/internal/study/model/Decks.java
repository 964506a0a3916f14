package dev.rackql.internal.study.model;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Limits;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A deck is only a name that cards share. Names that differ in letter case are the same deck. */
public final class Decks {
  public static final String USUAL = "main";

  private Decks() {}

  public static String checkName(String typed) {
    String name = typed.strip();
    if (!name.matches("[^\\p{Cc}\\p{Zl}\\p{Zp}]{1," + Limits.DECK_CHARS + "}")) {
      throw BadInputException.of(
          "%s cannot name a deck. Use 1 to %s characters, on one line.",
          quote(typed), Limits.DECK_CHARS);
    }
    return name;
  }

  /** The name in the letter case that the deck's cards have, if there are any. */
  public static String spelling(String name, Collection<Card> cards) {
    return cards.stream().filter(card -> card.isIn(name)).map(Card::deck).findFirst().orElse(name);
  }

  /** The cards of a deck. It refuses one that has none. Null stands for every deck. */
  public static <T> Collection<T> of(
      @Nullable String deck, Collection<T> cards, Function<T, String> deckOf) {
    if (deck == null) {
      return cards;
    }
    String name = deck.strip();
    List<T> chosen =
        cards.stream().filter(card -> deckOf.apply(card).equalsIgnoreCase(name)).toList();
    if (chosen.isEmpty()) {
      throw cards.isEmpty()
          ? BadInputException.of("There is no deck %s: this lexicon has no cards.", quote(deck))
          : Choices.unknown(
              "deck", deck, cards.stream().map(deckOf).distinct().sorted().toList(), "");
    }
    return chosen;
  }
}
