package dev.rackql.internal.study.model;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What Zyzzyva knows of a question that is in its cardbox. Times are in Unix seconds. */
public record CardboxEntry(
    int correct,
    int incorrect,
    int streak,
    long lastCorrect,
    int difficulty,
    int cardbox,
    long nextScheduled) {
  /** The days that each box waits. */
  private static final int[] WAITS = {1, 4, 7, 12, 20, 30, 60, 90, 150, 270, 480};

  private static final int DAY = 86_400;

  /** About the stability that a first miss gives. */
  private static final double NEVER_RIGHT = 0.2;

  /** Puts a card in the box whose wait is nearest to its stability. A new card is due at once. */
  public static CardboxEntry of(Card card, OffsetDateTime now) {
    CardState state = card.state();
    Fsrs memory = state.memory();
    OffsetDateTime lastRight = state.lastRight();
    return new CardboxEntry(
        state.right(),
        state.wrong(),
        state.streak(),
        lastRight == null ? 0 : lastRight.toEpochSecond(),
        0,
        memory == null || state.streak() <= 0 ? 0 : boxFor(memory.stability()),
        requireNonNullElse(card.due(), now).toEpochSecond());
  }

  /** Box 0 is for misses. */
  private static int boxFor(double days) {
    return IntStream.range(1, WAITS.length)
        .boxed()
        .min(Comparator.comparingDouble(box -> Math.abs(Math.log(WAITS[box] / days))))
        .orElseThrow();
  }

  /** In the order of the file's columns. */
  public List<Number> numbers() {
    return List.of(correct, incorrect, streak, lastCorrect, difficulty, cardbox, nextScheduled);
  }

  /** The same entry with the card's due time, which is sooner if the card's words have changed. */
  public CardboxEntry dueAs(Card card) {
    long due = card.due() == null ? nextScheduled : card.due().toEpochSecond();
    return new CardboxEntry(correct, incorrect, streak, lastCorrect, difficulty, cardbox, due);
  }

  OffsetDateTime due(OffsetDateTime importedAt) {
    return time(nextScheduled, importedAt);
  }

  /** Whether it was put in the cardbox, and never asked. */
  public boolean isNew() {
    return cardbox == 0 && correct == 0 && incorrect == 0 && lastCorrect == 0;
  }

  /** The rule for the difficulty is that of WordVault (domino14/word_db_server). */
  CardState state(OffsetDateTime importedAt) {
    return new CardState(
        new Fsrs(stability(), 5 + incorrect - correct / 2.0),
        time(lastAnswered(importedAt.toEpochSecond()), importedAt),
        lastCorrect > 0 ? time(lastCorrect, importedAt) : null,
        correct,
        incorrect,
        streak);
  }

  private int usualWait() {
    return WAITS[Math.min(cardbox, WAITS.length - 1)];
  }

  /**
   * Estimates the stability from the gap between the last right answer and the due time. That gap
   * is unreliable, since Zyzzyva's rescheduling moves only the due time, and its other quizzes move
   * only the last right answer. So it is kept between half and twice the box's usual wait.
   */
  private double stability() {
    if (cardbox == 0) {
      return lastCorrect > 0 ? usualWait() : NEVER_RIGHT;
    }
    double gap = lastCorrect > 0 ? (nextScheduled - lastCorrect) / (double) DAY : usualWait();
    return Math.max(usualWait() / 2.0, Math.min(2.0 * usualWait(), gap));
  }

  /**
   * The file does not say when a card was missed, or put in a box by hand, so that time is taken to
   * be one wait before the due time. Xerafin, another study program, writes a miss as a streak of
   * 0.
   */
  private long lastAnswered(long importedAt) {
    boolean wasRight = lastCorrect > 0 && (streak > 0 || (streak == 0 && incorrect == 0));
    long boxed = Math.min(nextScheduled - (long) usualWait() * DAY, importedAt);
    return wasRight ? lastCorrect : Math.max(lastCorrect, boxed);
  }

  private static OffsetDateTime time(long seconds, OffsetDateTime local) {
    return Instant.ofEpochSecond(seconds).atOffset(local.getOffset());
  }
}
