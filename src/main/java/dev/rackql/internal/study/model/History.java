package dev.rackql.internal.study.model;

import static java.util.Objects.requireNonNull;

import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * What a card's state is computed from: an import, if there was one, and then the answers in order
 * of time.
 */
public final class History {
  /**
   * Each wait is varied by up to this share, so that cards learnt together do not stay together.
   */
  private static final double JITTER = 0.05;

  private final @Nullable CardImport imported;

  /** By ticket, in the order in which they were given, which breaks ties of time. */
  private final Map<Long, Answer> answers = new LinkedHashMap<>();

  private final Schedule schedule;
  private CardState state = CardState.NEW;
  private @Nullable Answer last;

  /**
   * Whether {@link Timeline} has moved no answer, so that a later one can be added without a
   * replay.
   */
  private boolean isInTimeOrder;

  /** An imported row that was never asked is ignored, so it replaces no answer. */
  public History(@Nullable CardImport imported, Collection<Answer> saved, Schedule schedule) {
    this.imported = imported == null || imported.cardbox().isNew() ? null : imported;
    this.schedule = schedule;
    saved.stream()
        .sorted(Comparator.comparingLong(Answer::id))
        .forEach(answer -> answers.put(answer.ticket(), answer));
    replay();
  }

  public List<Answer> answers() {
    return List.copyOf(answers.values());
  }

  public @Nullable Answer last() {
    return last;
  }

  public @Nullable Answer answer(long ticket) {
    return answers.get(ticket);
  }

  /** Adds an answer, replaces it or, for null, undoes it. Doing the same again changes nothing. */
  public void put(long ticket, @Nullable Answer answer) {
    Answer earlier = answers.get(ticket);
    if (answer == null) {
      answers.remove(ticket);
      replay();
    } else if (earlier == null
        && isInTimeOrder
        && (last == null || answer.at().isAfter(last.at()))) {
      count(answer, answer.at());
    } else {
      Answer later =
          earlier == null ? answer : answer.withId(earlier.id()).withDaysSince(earlier.daysSince());
      if (!later.equals(answers.put(ticket, later))) {
        replay();
      }
    }
  }

  private void replay() {
    state = imported == null ? CardState.NEW : imported.cardbox().state(imported.at());
    last = null;
    List<Timeline.Entry> entries =
        Timeline.of(
            answers.values().stream()
                .filter(answer -> imported == null || answer.id() > imported.lastAnswerId())
                .toList());
    isInTimeOrder = entries.stream().noneMatch(Timeline.Entry::isMoved);
    for (int i = 0; i < entries.size(); i++) {
      Timeline.Entry entry = entries.get(i);
      if (repeatsAnEarlierOne(entries, i)) {
        answers.put(entry.answer().ticket(), entry.answer().withDaysSince(0));
      } else {
        count(entry.answer(), entry.at());
      }
    }
  }

  private static boolean repeatsAnEarlierOne(List<Timeline.Entry> entries, int index) {
    Timeline.Entry entry = entries.get(index);
    for (int i = index - 1; i >= 0 && entries.get(i).at().isEqual(entry.at()); i--) {
      if (entry.answer().repeats(entries.get(i).answer())) {
        return true;
      }
    }
    return false;
  }

  private void count(Answer answer, OffsetDateTime at) {
    answers.put(answer.ticket(), answer.withDaysSince(state.daysSince(at, schedule.days())));
    state = state.after(answer.grade(), at, schedule.days());
    last = answer;
  }

  /** The card with the state and the due time that this history gives it. */
  public Card state(Card card) {
    if (card.isSetAside()) {
      return card.with(state, null);
    }
    if (last != null) {
      OffsetDateTime planned =
          schedule.days().startAfter(requireNonNull(state.lastAnswered()), wait(card.question()));
      return due(card, planned, last.solution());
    }
    return imported == null
        ? card.with(state, null)
        : due(card, imported.cardbox().due(imported.at()), imported.solution());
  }

  /** A card falls due when its words are no longer those that were learnt. */
  private Card due(Card card, OffsetDateTime planned, int learnt) {
    boolean isSooner = learnt != card.solution() && card.solutionSince().isBefore(planned);
    return card.with(state, isSooner ? card.solutionSince() : planned);
  }

  private long wait(Question question) {
    long seed = 31L * question.text().hashCode() + state.right() + state.wrong();
    // Random gives the same sequence on every JVM, but similar seeds start alike, so the seed is
    // scrambled.
    double jitter = JITTER * (2 * new Random(seed * 0x9e3779b97f4a7c15L).nextDouble() - 1);
    double days = requireNonNull(state.memory()).daysUntil(schedule.retention()) * (1 + jitter);
    return Math.max(1, Math.min(Fsrs.MOST_DAYS, Math.round(days)));
  }
}
