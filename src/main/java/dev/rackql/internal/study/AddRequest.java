package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.stored.MissedWords;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.study.storage.CardWriter;
import java.io.Serializable;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A card for each match of a search. Those that are there already stay as they are.
 *
 * @param missed null, or the only words that the search may keep
 */
public record AddRequest(Search search, @Nullable MissedWords missed, Kind kind, String deck)
    implements Serializable {
  private static final String DECK_OF_MISSED = "missed";

  public static AddRequest of(
      Search search, @Nullable MissedWords missed, @Nullable String kind, @Nullable String deck) {
    return new AddRequest(
        search,
        missed,
        Kind.orUsual(kind),
        Decks.checkName(requireNonNullElse(deck, missed == null ? Decks.USUAL : DECK_OF_MISSED)));
  }

  /** The search alone, which may hold a program of the user's. */
  public List<String> questions(Scope scope) {
    return scope
        .readyFor(search)
        .read(
            finder ->
                MatchingQuestions.of(
                    search,
                    missed == null ? word -> true : missed.in(finder)::contains,
                    kind,
                    finder));
  }

  /** Tells what it did. */
  public String add(List<String> questions, Scope scope, OffsetDateTime now) {
    if (questions.isEmpty()) {
      return (missed == null ? "No word matches" : "There is no missed word to use")
          + ", so no card was added.";
    }
    return CardWriter.write(scope, (writer, words) -> add(questions, writer, words, now));
  }

  private String add(
      List<String> questions, CardWriter writer, WordTable words, OffsetDateTime now) {
    Map<Question, Card> had = writer.tables.cardsIn(words.lexicon().name());
    String name = Decks.spelling(deck, had.values());
    long id = writer.tables.cards.lastId();
    List<Card> added = new ArrayList<>();
    List<String> homes = new ArrayList<>();
    for (String text : questions) {
      var question = new Question(words.lexicon().name(), kind, text);
      Card card = had.get(question);
      if (card == null) {
        added.add(Card.newCard(++id, question, name, Solution.of(question, words).checksum(), now));
      } else {
        homes.add(card.deck());
      }
    }
    writer.save(added);
    String news = "Added %s to %s.".formatted(Counts.of(added.size(), "card"), name);
    return homes.isEmpty()
        ? news
        : "%s Left alone: %s that you have already, in %s."
            .formatted(
                news,
                Counts.of(homes.size(), "card"),
                Counts.some(homes.stream().distinct().toList()));
  }
}
