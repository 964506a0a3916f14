package dev.rackql.internal.study.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one database holds for one question: its card, answers and imports. Merging two
 * copies gives the same result in either order, and merging one of them in again changes nothing.
 *
 * @param answers in the order in which they were given
 * @param imports in order of precedence, so that the one that counts is last
 * @param superseded the tickets of the answers that this import replaces
 */
public record CardCopy(
    @Nullable Card card, List<Answer> answers, List<CardImport> imports, Set<Long> superseded) {
  /** Of two imports, the one with more progress counts, or else the earlier one. */
  private static final Comparator<CardImport> BY_PROGRESS =
      Comparator.comparing((CardImport each) -> !each.cardbox().isNew())
          .thenComparingLong(each -> (long) each.cardbox().correct() + each.cardbox().incorrect())
          .thenComparingLong(each -> each.cardbox().lastCorrect())
          .thenComparing(CardImport::at, Comparator.reverseOrder())
          .thenComparing(each -> each.cardbox().toString());

  /**
   * When the copies grade one answer differently, nothing tells which is the correction, so the
   * lower grade counts.
   */
  private static final Comparator<Answer> BY_GRADE =
      Comparator.comparing(Answer::grade)
          .thenComparing(Answer::at)
          .thenComparing(answer -> answer.withId(0).withDaysSince(0).toString());

  /** The rows may come in any order. */
  public static CardCopy of(@Nullable Card card, List<Answer> answers, List<CardImport> imports) {
    List<CardImport> byPrecedence = imports.stream().sorted(CardImport.BY_PRECEDENCE).toList();
    long last = start(byPrecedence).map(CardImport::lastAnswerId).orElse(0L);
    Map<Long, Answer> given = new LinkedHashMap<>();
    answers.stream()
        .sorted(Comparator.comparingLong(Answer::id))
        .forEach(answer -> given.put(answer.ticket(), answer));
    Set<Long> superseded =
        last == 0
            ? Set.of()
            : given.values().stream()
                .filter(answer -> answer.id() <= last)
                .map(Answer::ticket)
                .collect(toSet());
    return new CardCopy(card, List.copyOf(given.values()), byPrecedence, superseded);
  }

  /** The import that its history starts from, if there is one. */
  private static Optional<CardImport> start(List<CardImport> imports) {
    return imports.isEmpty()
        ? Optional.empty()
        : Optional.of(imports.get(imports.size() - 1)).filter(each -> !each.cardbox().isNew());
  }

  /** Returns the union of the two. It keeps this copy's card, if there is one. */
  public CardCopy mergedWith(CardCopy other) {
    Card both = card == null ? other.card : other.card == null ? card : card.mergedWith(other.card);
    List<CardImport> allImports = importsWith(other);
    List<Answer> all = answersWith(other);
    Set<Long> before =
        start(allImports)
            .map(
                start ->
                    all.stream()
                        .filter(answer -> isSuperseded(answer, start, other))
                        .map(Answer::ticket)
                        .collect(toSet()))
            .orElse(Set.of());
    Comparator<Answer> supersededFirst =
        Comparator.comparing(answer -> !before.contains(answer.ticket()));
    return new CardCopy(
        both,
        before.isEmpty() ? all : all.stream().sorted(supersededFirst).toList(),
        allImports,
        before);
  }

  private List<CardImport> importsWith(CardCopy other) {
    boolean hasAll = other.imports.stream().allMatch(this::has);
    boolean otherHasAll = imports.stream().allMatch(other::has);
    if (hasAll != otherHasAll || imports.isEmpty()) {
      return hasAll ? imports : other.imports;
    }
    CardImport counting =
        BinaryOperator.maxBy(BY_PROGRESS)
            .apply(imports.get(imports.size() - 1), other.imports.get(other.imports.size() - 1));
    return Stream.concat(imports.stream(), other.imports.stream().filter(each -> !has(each)))
        .sorted(Comparator.comparing(counting::isSameAs))
        .toList();
  }

  private boolean has(CardImport imported) {
    return imports.stream().anyMatch(imported::isSameAs);
  }

  /**
   * Whether the import replaces the answer. A copy that has both already knows. Otherwise the
   * import replaces the answers from before Zyzzyva's last one.
   */
  private boolean isSuperseded(Answer answer, CardImport start, CardCopy other) {
    List<CardCopy> knowing =
        Stream.of(this, other)
            .filter(
                copy ->
                    start(copy.imports).filter(start::isSameAs).isPresent()
                        && copy.answers.stream().anyMatch(each -> each.ticket() == answer.ticket()))
            .toList();
    return knowing.isEmpty()
        ? answer.at().isBefore(requireNonNull(start.cardbox().state(start.at()).lastAnswered()))
        : knowing.stream().anyMatch(copy -> copy.superseded.contains(answer.ticket()));
  }

  /**
   * All the answers of both copies. If one copy has them all, they keep its order. Otherwise they
   * are put in order of time.
   */
  private List<Answer> answersWith(CardCopy other) {
    Map<Long, Answer> all = new HashMap<>();
    Stream.concat(answers.stream(), other.answers.stream())
        .forEach(
            answer ->
                all.merge(
                    answer.ticket(),
                    answer,
                    (one, two) ->
                        one.isSameAs(two) ? one : BinaryOperator.minBy(BY_GRADE).apply(one, two)));
    LongStream order =
        Stream.of(answers, other.answers)
            .filter(own -> own.size() == all.size())
            .map(own -> own.stream().mapToLong(Answer::ticket).toArray())
            .min(Arrays::compare)
            .map(LongStream::of)
            .orElseGet(() -> byTime(other));
    return order.mapToObj(ticket -> requireNonNull(all.get(ticket))).toList();
  }

  /**
   * Where an answer stands in one copy: {@code rank} is its place among those that count at its
   * time.
   */
  private record Place(long millis, int rank, long ticket) {
    static final Comparator<Place> ORDER =
        Comparator.comparingLong(Place::millis)
            .thenComparingInt(Place::rank)
            .thenComparingLong(Place::ticket);
  }

  private LongStream byTime(CardCopy other) {
    Map<Long, Place> places = new HashMap<>();
    for (List<Answer> given : List.of(answers, other.answers)) {
      var place = new Place(Long.MIN_VALUE, 0, 0);
      for (Timeline.Entry entry : Timeline.of(given)) {
        long millis = Times.millis(entry.at());
        place =
            new Place(millis, millis == place.millis ? place.rank + 1 : 0, entry.answer().ticket());
        places.merge(place.ticket, place, BinaryOperator.minBy(Place.ORDER));
      }
    }
    return places.values().stream().sorted(Place.ORDER).mapToLong(Place::ticket);
  }

  /**
   * Applies to this copy the changes that turned {@code from} into {@code to}. An undo uses it to
   * keep later answers.
   */
  public CardCopy withChanges(CardCopy from, CardCopy to) {
    Map<Long, Answer> earlier = new HashMap<>();
    from.answers.forEach(answer -> earlier.put(answer.ticket(), answer));
    List<Answer> given = new ArrayList<>();
    for (Answer answer : to.answers) {
      Answer then = earlier.get(answer.ticket());
      if (then != null && then.isSameAs(answer)) {
        earlier.remove(answer.ticket());
      } else {
        given.add(answer);
      }
    }
    // The answers that remain in the map have been undone or regraded.
    var kept =
        new CardCopy(
            card,
            answers.stream().filter(answer -> !earlier.containsKey(answer.ticket())).toList(),
            imports,
            superseded);
    return kept.mergedWith(
        new CardCopy(
            from.card == null ? to.card : null,
            given,
            to.imports.stream().filter(each -> has(each) || !from.has(each)).toList(),
            to.superseded));
  }

  /** How many of its answers the other lacks. */
  public long countLacking(CardCopy other) {
    Set<Long> known = other.answers.stream().map(Answer::ticket).collect(toSet());
    return answers.stream().filter(answer -> !known.contains(answer.ticket())).count();
  }

  /** Whether the two have the same answers and imports, in the same order. */
  public boolean hasHistoryOf(CardCopy other) {
    return superseded.equals(other.superseded)
        && pairUp(answers, other.answers, Answer::isSameAs)
        && pairUp(imports, other.imports, CardImport::isSameAs);
  }

  private static <T> boolean pairUp(List<T> one, List<T> two, BiPredicate<T, T> same) {
    return one.size() == two.size()
        && IntStream.range(0, one.size()).allMatch(i -> same.test(one.get(i), two.get(i)));
  }

  /** The history of this copy, with its answers numbered from 1. */
  public History history(Schedule schedule) {
    return new History(
        start(imports).map(each -> each.at(0, superseded.size())).orElse(null),
        IntStream.range(0, answers.size()).mapToObj(i -> answers.get(i).withId(i + 1)).toList(),
        schedule);
  }
}
