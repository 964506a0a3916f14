package dev.rackql.internal.study;

import static dev.rackql.internal.BadInputException.quote;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.storage.CurrentCards;
import dev.rackql.internal.tiles.TileSet;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A card as a user names it.
 *
 * @param question the card's question, or its tiles in any order
 * @param kind null for whichever card has that question
 */
record CardName(String question, @Nullable Kind kind) {
  /**
   * The cards that the name could mean, the likeliest first. Letters in alphabetical order suggest
   * an anagram card, and any others a card of hooks.
   */
  Stream<Question> mayMean(CurrentCards current) {
    TileSet tiles = current.words.tiles();
    String position = Kind.POSITION.question(tiles, question);
    if (position != null && (kind == null || kind == Kind.POSITION)) {
      return Stream.of(new Question(current.lexicon(), Kind.POSITION, position));
    }
    String sorted = Kind.ANAGRAMS.question(tiles, question);
    boolean isSorted = tiles.fold(question).equals(sorted);
    return (isSorted ? Stream.of(Kind.ANAGRAMS, Kind.HOOKS) : Stream.of(Kind.HOOKS, Kind.ANAGRAMS))
        .filter(each -> kind == null || each == kind)
        .map(
            each ->
                new Question(
                    current.lexicon(),
                    each,
                    requireNonNullElse(each.question(tiles, question), "")));
  }

  Card card(CurrentCards current) {
    return mayMean(current)
        .map(current::card)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(
            () ->
                BadInputException.of(
                    "%s has no card %s.[ Add it with `study add`.]",
                    current.lexicon(), quote(question)));
  }
}
