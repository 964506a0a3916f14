package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What Zyzzyva knows of a question that is in its cardbox. Times are in Unix seconds. */
record Boxed(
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

  /** In the box whose wait is nearest to its stability. A new card is due at once. */
  static Boxed of(Card card, OffsetDateTime now) {
    Standing standing = card.standing();
    Memory memory = standing.memory();
    OffsetDateTime lastRight = standing.lastRight();
    return new Boxed(
        standing.right(),
        standing.wrong(),
        standing.streak(),
        lastRight == null ? 0 : lastRight.toEpochSecond(),
        0,
        memory == null || standing.streak() <= 0 ? 0 : boxFor(memory.stability()),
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
  List<Number> numbers() {
    return List.of(correct, incorrect, streak, lastCorrect, difficulty, cardbox, nextScheduled);
  }

  /** Its card is due sooner if its words have changed. */
  Boxed dueAs(Card card) {
    long due = card.due() == null ? nextScheduled : card.due().toEpochSecond();
    return new Boxed(correct, incorrect, streak, lastCorrect, difficulty, cardbox, due);
  }

  OffsetDateTime due(OffsetDateTime importedAt) {
    return time(nextScheduled, importedAt);
  }

  /** Zyzzyva keeps no time of a miss, but asks again a day after one. */
  Standing standing(OffsetDateTime importedAt) {
    boolean wasRight = lastCorrect > 0;
    boolean isKept = wasRight && cardbox > 0 && nextScheduled > lastCorrect;
    double stability = isKept ? (nextScheduled - lastCorrect) / (double) DAY : wasRight ? 1 : 0.2;
    long missed = Math.min(nextScheduled - DAY, importedAt.toEpochSecond());
    long last = streak < 0 || !wasRight ? Math.max(lastCorrect, missed) : lastCorrect;
    return new Standing(
        new Memory(stability, 5 + incorrect - correct / 2.0),
        wasRight || correct > 0 || incorrect > 0 ? time(last, importedAt) : null,
        wasRight ? time(lastCorrect, importedAt) : null,
        correct,
        incorrect,
        streak);
  }

  private static OffsetDateTime time(long seconds, OffsetDateTime local) {
    return Instant.ofEpochSecond(seconds).atOffset(local.getOffset());
  }
}
