package dev.rackql.internal.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.model.StudyDays;
import dev.rackql.internal.study.model.Times;
import dev.rackql.internal.study.storage.CurrentCards;
import dev.rackql.internal.study.storage.QueueEntry;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next card to ask. Due cards come first, starting with the one most likely to be
 * forgotten, and then new cards. A missed card comes back a few cards later. The choice depends
 * only on the stored cards, so two quizzes can run at once.
 *
 * @param deck null for every deck
 * @param fresh how many more new cards it may ask
 */
public record Quiz(@Nullable String deck, int fresh) implements Request<Quiz.Left> {
  public static final int USUAL_FRESH = 20;

  /** How many other cards are asked before a missed one returns, if there are that many. */
  private static final int GAP = 4;

  /** After this long, a missed card returns even if fewer cards have been asked. */
  private static final Duration PAUSE = Duration.ofMinutes(10);

  /**
   * A missed card is asked again on the same day of study, or within this time, so that a quiz
   * which runs past the end of the day still repeats it.
   */
  private static final Duration SITTING = Duration.ofHours(1);

  /**
   * What is left to ask.
   *
   * @param next null if nothing is left
   * @param cards how many the deck has in all
   * @param later when the next card that is not yet due falls due
   */
  public record Left(
      @Nullable Prompt next,
      int due,
      int missed,
      int fresh,
      int cards,
      @Nullable OffsetDateTime later) {}

  public Quiz {
    if (fresh < 0) {
      throw BadInputException.of("{new} must be 0 or more.");
    }
  }

  /** The hour at which the database's days of study begin. */
  public static int dayStarts(Scope scope) {
    return CurrentCards.read(scope, current -> current.schedule.days().startHour());
  }

  @Override
  public Left run(Scope scope) {
    return CurrentCards.read(scope, current -> left(current, scope.now()));
  }

  private Left left(CurrentCards current, OffsetDateTime now) {
    var survey = new Survey(now, current.schedule.days());
    Collection<QueueEntry> queue = Decks.of(deck, current.queue(), QueueEntry::deck);
    queue.forEach(survey::add);
    QueueEntry next = survey.next();
    return new Left(
        next == null ? null : Prompt.of(current.card(next), current.words),
        survey.due,
        survey.missed.size(),
        Math.min(fresh, survey.unasked),
        queue.size(),
        survey.later == null
            ? null
            : Instant.ofEpochMilli(survey.later.due())
                .atZone(Times.zoneOf(now))
                .toOffsetDateTime());
  }

  /** Counts the cards and finds the next one in a single pass, since there may be very many. */
  private final class Survey {
    private final long now;
    private final long horizon;
    private final long today;
    private final long lately;
    private final List<QueueEntry> answeredLately = new ArrayList<>();
    private final List<QueueEntry> missed = new ArrayList<>();
    private @Nullable QueueEntry weakest;
    private @Nullable QueueEntry firstNew;
    private @Nullable QueueEntry later;
    private int due;
    private int unasked;

    Survey(OffsetDateTime time, StudyDays days) {
      now = Times.millis(time);
      horizon = Times.horizon(time);
      today = days.dayOf(time);
      lately = Math.min(Times.millis(days.startAfter(time, 0)), now - SITTING.toMillis());
    }

    void add(QueueEntry entry) {
      if (entry.last() >= lately && entry.last() <= now) {
        answeredLately.add(entry);
      }
      if (entry.last() >= lately && entry.last() <= horizon && entry.isMissed()) {
        missed.add(entry);
      } else if (entry.isDue(now, horizon)) {
        due++;
        weakest =
            weakest == null || entry.overdue(today) > weakest.overdue(today) ? entry : weakest;
      } else if (entry.isNew()) {
        firstNew = unasked++ == 0 ? entry : firstNew;
      } else if (entry.due() < (later == null ? Long.MAX_VALUE : later.due())) {
        later = entry;
      }
    }

    @Nullable QueueEntry next() {
      QueueEntry other = weakest != null ? weakest : fresh > 0 ? firstNew : null;
      return missed.stream()
          .min(Comparator.comparingLong(QueueEntry::last))
          .filter(oldest -> other == null || hasWaited(oldest))
          .orElse(other);
    }

    private boolean hasWaited(QueueEntry miss) {
      return now - miss.last() >= PAUSE.toMillis()
          || answeredLately.stream().filter(entry -> entry.last() > miss.last()).count() >= GAP;
    }
  }
}
