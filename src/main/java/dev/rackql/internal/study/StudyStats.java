package dev.rackql.internal.study;

import static dev.rackql.internal.store.schema.tables.Words.WORDS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.rackql.internal.Choices;
import dev.rackql.internal.rows.Column;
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
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the reports of a {@link StatsRequest}, for the cards of a deck at one time. */
final class StudyStats {
  /** How many days the forecast looks ahead, and the retention looks back. */
  private static final int DAYS = 30;

  private static final int LIKELIEST = 1000;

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

  private static List<Column> ofCard(Column... more) {
    return Stream.concat(Stream.of("deck", "kind", "question").map(Column::text), Stream.of(more))
        .toList();
  }

  private static List<?> cells(Card card, Object... more) {
    Question question = card.question();
    return Stream.concat(
            Stream.of(card.deck(), Choices.name(question.kind()), question.text()), Stream.of(more))
        .toList();
  }

  Rows due() {
    return Rows.of(
        cards.stream()
            .filter(card -> card.isDue(now))
            .map(card -> Map.entry(card, -QueueEntry.of(card, days).overdue(days.dayOf(now))))
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList(),
        ofCard(Column.text("due")),
        card -> cells(card, Times.text(Times.local(requireNonNull(card.due()), now))));
  }

  Rows decks() {
    Retention retention = Retention.since(now.minusDays(DAYS), now, current);
    List<Column> columns = new ArrayList<>(List.of(Column.text("deck")));
    Stream.of("cards", "new", "due", "due_in_30_days", "known", "set_aside", "reviews")
        .forEach(name -> columns.add(Column.integer(name)));
    columns.add(Column.decimal("retention"));
    return Rows.of(
        List.copyOf(
            cards.stream().collect(groupingBy(Card::deck, TreeMap::new, toList())).values()),
        columns,
        same ->
            Arrays.asList(
                same.get(0).deck(),
                same.size(),
                count(same, Card::isNew),
                count(same, card -> card.isDue(now)),
                count(same, card -> !card.isDue(now) && daysAhead(card) <= DAYS),
                count(same, card -> card.isKnown(now, days)),
                count(same, Card::isSetAside),
                retention.reviews(same),
                retention.share(same)));
  }

  private static int count(Collection<Card> cards, Predicate<Card> test) {
    return (int) cards.stream().filter(test).count();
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
    return Rows.of(
        IntStream.rangeClosed(0, DAYS).boxed().toList(),
        List.of(Column.text("date"), Column.integer("due")),
        day -> List.of(LocalDate.ofEpochDay(days.dayOf(now) + day).toString(), due[day]));
  }

  Rows hardest() {
    return Rows.of(
        cards.stream()
            .filter(card -> card.state().wrong() > 0 && !card.isSetAside())
            .sorted(
                Comparator.comparingDouble(StudyStats::difficulty)
                    .thenComparingInt(card -> card.state().wrong())
                    .reversed())
            .toList(),
        ofCard(
            Column.integer("right_answers"),
            Column.integer("wrong_answers"),
            Column.decimal("difficulty")),
        card ->
            cells(
                card,
                card.state().right(),
                card.state().wrong(),
                Math.round(10 * difficulty(card)) / 10.0));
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
      rows.add(
          List.of(
              length,
              alphagrams.size(),
              studied.size(),
              count(studied, card -> card.isKnown(now, days))));
    }
    return Rows.of(
        rows,
        Stream.of("length", "alphagrams", "cards", "known").map(Column::integer).toList(),
        row -> row);
  }
}
