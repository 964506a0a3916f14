package dev.rackql.internal.study;

import static dev.rackql.internal.store.schema.tables.Answers.ANSWERS;
import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.study.model.Answer;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.History;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.storage.CurrentCards;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How often cards were remembered in a span of time. Only reviews count: not a card's first answer,
 * nor another on the same day.
 */
final class Retention {
  private final Map<Question, Integer> reviews = new HashMap<>();
  private final Map<Question, Integer> remembered = new HashMap<>();

  private Retention() {}

  static Retention since(OffsetDateTime start, OffsetDateTime end, CurrentCards current) {
    var retention = new Retention();
    Map<Question, History> fresher = current.histories();
    current.tables.answers.forEach(
        ANSWERS.ANSWERED_AT.between(start, end).and(ANSWERS.LEXICON.eq(current.lexicon())),
        (question, answer) -> {
          if (!fresher.containsKey(question)) {
            retention.count(question, answer);
          }
        });
    fresher.forEach(
        (question, history) ->
            history.answers().stream()
                .filter(answer -> !answer.at().isBefore(start) && !answer.at().isAfter(end))
                .forEach(answer -> retention.count(question, answer)));
    return retention;
  }

  private void count(Question question, Answer answer) {
    if (requireNonNullElse(answer.daysSince(), 0) > 0) {
      reviews.merge(question, 1, Integer::sum);
      remembered.merge(question, answer.grade().isRight() ? 1 : 0, Integer::sum);
    }
  }

  int reviews(Collection<Card> cards) {
    return sum(reviews, cards);
  }

  /** Null if they have had no review. */
  @Nullable Double share(Collection<Card> cards) {
    int all = reviews(cards);
    return all == 0 ? null : Math.round(1000.0 * sum(remembered, cards) / all) / 1000.0;
  }

  private static int sum(Map<Question, Integer> counts, Collection<Card> cards) {
    return cards.stream().mapToInt(card -> counts.getOrDefault(card.question(), 0)).sum();
  }
}
