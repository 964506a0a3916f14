package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.app.Request;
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
import dev.rackql.internal.study.storage.CurrentCards;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a card for each match of a search. Cards that exist already stay as they are.
 *
 * @param missed if it is given, only words that were missed in these games can match
 */
public record AddRequest(Search search, @Nullable MissedWords missed, Kind kind, String deck)
    implements Request<AddRequest.Added> {
  private static final String DECK_OF_MISSED = "missed";

  /**
   * The result. If nothing matched, both counts are 0.
   *
   * @param existing how many of the matches had a card already
   * @param existingDecks the decks that those cards are in
   */
  public record Added(String deck, int cards, int existing, List<String> existingDecks) {}

  public static AddRequest of(
      Search search, @Nullable MissedWords missed, @Nullable String kind, @Nullable String deck) {
    return new AddRequest(
        search,
        missed,
        Kind.ofWords(kind),
        Decks.checkName(requireNonNullElse(deck, missed == null ? Decks.USUAL : DECK_OF_MISSED)));
  }

  @Override
  public Added run(Scope scope) {
    return add(questions(scope), scope);
  }

  /** The first step. It may run a user's SQL, so the server runs it in a child process. */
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

  /** Tells what {@link #add} would do, and changes nothing. */
  public Added preview(List<String> questions, Scope scope) {
    return CurrentCards.read(
        scope,
        current -> {
          String name = Decks.spelling(deck, current.cards());
          return outcome(
              name, questions, text -> current.card(new Question(current.lexicon(), kind, text)));
        });
  }

  private static Added outcome(
      String deck, List<String> questions, Function<String, @Nullable Card> cardOf) {
    List<String> decks =
        questions.stream().map(cardOf).filter(Objects::nonNull).map(Card::deck).toList();
    return new Added(
        deck, questions.size() - decks.size(), decks.size(), decks.stream().distinct().toList());
  }

  /** The second step, which writes the cards. */
  public Added add(List<String> questions, Scope scope) {
    return questions.isEmpty()
        ? new Added(deck, 0, 0, List.of())
        : CardWriter.write(scope, (writer, words) -> add(questions, writer, words, scope.now()));
  }

  Added add(List<String> questions, CardWriter writer, WordTable words, OffsetDateTime now) {
    Map<Question, Card> existing = writer.tables.cardsIn(words.lexicon().name());
    String name = Decks.spelling(deck, existing.values());
    long id = writer.tables.cards.lastId();
    List<Card> added = new ArrayList<>();

    for (String text : questions) {
      var question = new Question(words.lexicon().name(), kind, text);
      if (!existing.containsKey(question)) {
        added.add(Card.newCard(++id, question, name, Solution.of(question, words).checksum(), now));
      }
    }
    writer.save(added);
    return outcome(
        name, questions, text -> existing.get(new Question(words.lexicon().name(), kind, text)));
  }
}
