package dev.rackql.internal.study;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.words.Scope;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next card: what is due, the likeliest forgotten first, and then what is new. A miss
 * comes back a few cards later. All of that follows from the cards, so two quizzes can run at once.
 *
 * @param deck null for every deck
 * @param fresh how many more new cards it may ask
 */
public record Quiz(@Nullable String deck, int fresh) {
  public static final int USUAL_FRESH = 20;

  /** So many other cards come between a miss and its return, if there are that many. */
  private static final int GAP = 4;

  /** A miss comes back on its day, or for this long, so that midnight ends no sitting. */
  private static final Duration SITTING = Duration.ofHours(1);

  /**
   * What is left to ask.
   *
   * @param next null if that is nothing
   * @param cards how many the deck has in all
   * @param later when the first of the others falls due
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

  public Left left(Scope scope, OffsetDateTime now) {
    return Cardbox.read(scope, box -> left(box, now));
  }

  Left left(Cardbox box, OffsetDateTime now) {
    var piles = new Piles(now);
    Collection<Card> cards = box.cards(deck);
    cards.forEach(piles::sort);
    Card next = piles.next();
    return new Left(
        next == null ? null : Prompt.of(next, box.words),
        piles.due,
        piles.missed.size(),
        Math.min(fresh, piles.unasked),
        cards.size(),
        piles.later);
  }

  /** One pass over the cards, which may be many. */
  private final class Piles {
    private final OffsetDateTime now;
    private final long today;
    private final List<Card> missed = new ArrayList<>();
    private final List<OffsetDateTime> answeredLately = new ArrayList<>();
    private @Nullable Card weakest;
    private double mostOverdue = -1;
    private @Nullable Card firstNew;
    private @Nullable OffsetDateTime later;
    private int due;
    private int unasked;

    Piles(OffsetDateTime now) {
      this.now = now;
      today =
          Math.min(
              now.truncatedTo(ChronoUnit.DAYS).toEpochSecond(), now.minus(SITTING).toEpochSecond());
    }

    void sort(Card card) {
      OffsetDateTime last = card.standing().lastAnswered();
      boolean isRecent = last != null && last.toEpochSecond() >= today && !card.isSetAside();
      if (last != null && isRecent && !last.isAfter(now)) {
        answeredLately.add(last);
      }
      if (isRecent && card.standing().streak() < 0) {
        missed.add(card);
      } else if (card.isDue(now)) {
        due++;
        double overdue = card.standing().overdue(now);
        if (overdue > mostOverdue) {
          mostOverdue = overdue;
          weakest = card;
        }
      } else if (card.isNew()) {
        firstNew = unasked++ == 0 ? card : firstNew;
      } else if (card.due() != null && (later == null || card.due().isBefore(later))) {
        later = card.due();
      }
    }

    @Nullable Card next() {
      Card other = weakest != null ? weakest : fresh > 0 ? firstNew : null;
      return missed.stream()
          .min(Comparator.comparing(Piles::answeredAt, OffsetDateTime.timeLineOrder()))
          .filter(oldest -> other == null || hasWaited(oldest))
          .orElse(other);
    }

    private boolean hasWaited(Card card) {
      return answeredLately.stream().filter(answeredAt(card)::isBefore).count() >= GAP;
    }

    private static OffsetDateTime answeredAt(Card card) {
      return requireNonNull(card.standing().lastAnswered());
    }
  }
}
