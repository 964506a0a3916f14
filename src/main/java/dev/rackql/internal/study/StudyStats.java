package dev.rackql.internal.study;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Column;
import dev.rackql.internal.rows.Columns;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import dev.rackql.internal.study.model.StudyDays;
import dev.rackql.internal.study.model.Times;
import dev.rackql.internal.study.storage.CurrentCards;
import dev.rackql.internal.study.storage.QueueEntry;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the reports of a {@link StatsRequest}, for the cards of a deck at one time. */
final class StudyStats {
  /** How many days the forecast looks ahead, and the retention looks back. */
  private static final int DAYS = 30;

  private static final int LIKELIEST = 1000;

  private static final Columns<Card> CARD =
      new Columns<Card>()
          .text("deck", Card::deck)
          .text("kind", card -> Choices.name(card.question().kind()))
          .text("question", card -> card.question().text());

  private final CurrentCards current;
  private final @Nullable String deck;
  private final Collection<Card> cards;
  private final StudyDays days;
  private final OffsetDateTime now;

  StudyStats(CurrentCards current, @Nullable String deck, OffsetDateTime now) {
    this.current = current;
    this.deck = deck;
    this.cards = current.cards(deck);
    this.days = current.schedule.days();
    this.now = now;
  }

  Rows due() {
    return CARD.text("due", card -> Times.text(Times.local(requireNonNull(card.due()), now)))
        .of(
            cards.stream()
                .filter(card -> card.isDue(now))
                .map(card -> Map.entry(card, -QueueEntry.of(card, days).overdue(days.dayOf(now))))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList());
  }

  Rows decks() {
    Retention retention = Retention.since(now.minusDays(DAYS), now, current);
    var decks = cards.stream().collect(groupingBy(Card::deck, TreeMap::new, toList()));
    return new Columns<List<Card>>()
        .text("deck", same -> same.get(0).deck())
        .integer("cards", List::size)
        .integer("new", count(Card::isNew))
        .integer("due", count(card -> card.isDue(now)))
        .integer("due_in_30_days", count(card -> !card.isDue(now) && daysAhead(card) <= DAYS))
        .integer("known", count(card -> card.isKnown(now, days)))
        .integer("set_aside", count(Card::isSetAside))
        .integer("reviews", retention::reviews)
        .decimal("retention", retention::share)
        .of(List.copyOf(decks.values()));
  }

  private static Function<List<Card>, @Nullable Number> count(Predicate<Card> test) {
    return cards -> (int) cards.stream().filter(test).count();
  }

  /** In how many days the card is due. Overdue cards count as due today. */
  private int daysAhead(Card card) {
    if (card.due() == null) {
      return Integer.MAX_VALUE;
    }
    return card.isDue(now) ? 0 : days.between(now, Times.local(card.due(), now));
  }

  Rows forecast() {
    int[] due = new int[DAYS + 1];
    cards.stream()
        .mapToInt(card -> daysAhead(card))
        .filter(day -> day <= DAYS)
        .forEach(day -> due[day]++);
    return new Columns<Integer>()
        .text("date", day -> LocalDate.ofEpochDay(days.dayOf(now) + day).toString())
        .integer("due", day -> due[day])
        .of(IntStream.rangeClosed(0, DAYS).boxed().toList());
  }

  Rows hardest() {
    var byHardness =
        Comparator.comparingDouble(StudyStats::difficulty)
            .thenComparingInt(card -> card.state().wrong());
    return CARD.integer("right_answers", card -> card.state().right())
        .integer("wrong_answers", card -> card.state().wrong())
        .decimal("difficulty", card -> Math.round(10 * difficulty(card)) / 10.0)
        .of(
            cards.stream()
                .filter(card -> card.state().wrong() > 0 && !card.isSetAside())
                .sorted(byHardness.reversed())
                .toList());
  }

  private static double difficulty(Card card) {
    return requireNonNull(card.state().memory()).difficulty();
  }

  Rows likeliest() {
    List<List<?>> rows = new ArrayList<>();
    for (int length = 7; length <= 8; length++) {
      List<String> alphagrams =
          current
              .words
              .sql()
              .selectDistinct(WORDS.ALPHAGRAM)
              .from(WORDS)
              .where(WORDS.LENGTH.eq(length), WORDS.ALPHAGRAM_ORDER.le(LIKELIEST))
              .fetch(WORDS.ALPHAGRAM);
      List<Card> studied =
          alphagrams.stream()
              .map(text -> current.card(new Question(current.lexicon(), Kind.ANAGRAMS, text)))
              .filter(card -> card != null && card.isIn(deck))
              .toList();
      int known = (int) studied.stream().filter(card -> card.isKnown(now, days)).count();
      rows.add(List.of(length, alphagrams.size(), studied.size(), known));
    }
    return Rows.of(
        rows,
        Stream.of("length", "alphagrams", "cards", "known").map(Column::integer).toList(),
        row -> row);
  }
}
