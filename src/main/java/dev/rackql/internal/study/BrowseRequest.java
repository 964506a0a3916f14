package dev.rackql.internal.study;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.study.model.Times;
import dev.rackql.internal.study.storage.CurrentCards;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists one page of a deck's cards, in the order in which they were added.
 *
 * @param tiles if they are given, only the cards whose questions have them all are listed, the
 *     shortest first
 * @param page from 1. A page past the last one stands for the last.
 */
public record BrowseRequest(String deck, @Nullable String tiles, int page)
    implements Request<BrowseRequest.Page> {
  private static final int CARDS_A_PAGE = 50;

  /** One page of so many, and how many cards they hold in all. */
  public record Page(int page, int pages, int total, List<Listed> cards) {}

  /**
   * A card with its answers.
   *
   * @param due "new", "set aside", "now", or else the date of a day of study in ISO 8601
   */
  public record Listed(
      Kind kind, String question, List<String> answers, String due, int right, int wrong) {}

  public BrowseRequest {
    if (page < 1) {
      throw BadInputException.of("{page} must be 1 or more.");
    }
  }

  @Override
  public Page run(Scope scope) {
    return CurrentCards.read(scope, current -> page(current, scope.now()));
  }

  private Page page(CurrentCards current, OffsetDateTime now) {
    TileSet set = current.words.tiles();
    Rack wanted = tiles == null ? null : Rack.parse(set, tiles);
    List<Card> cards =
        wanted == null
            ? List.copyOf(current.cards(deck))
            : current.cards(deck).stream()
                .filter(card -> has(card, wanted))
                .sorted(Comparator.comparingInt(card -> card.question().text().length()))
                .toList();
    int pages = Math.max(1, (cards.size() + CARDS_A_PAGE - 1) / CARDS_A_PAGE);
    int shown = Math.min(page, pages);
    return new Page(
        shown,
        pages,
        cards.size(),
        cards.stream()
            .skip((shown - 1L) * CARDS_A_PAGE)
            .limit(CARDS_A_PAGE)
            .map(card -> listed(card, current, now))
            .toList());
  }

  /** A wanted blank stands for any one tile. */
  private static boolean has(Card card, Rack wanted) {
    byte[] letters = card.question().kind().letters(wanted.tileSet(), card.question().text());
    return letters != null
        && letters.length >= wanted.size()
        && wanted.minus(Rack.of(wanted.tileSet(), letters)).size() == wanted.blanks();
  }

  private static Listed listed(Card card, CurrentCards current, OffsetDateTime now) {
    return new Listed(
        card.question().kind(),
        card.question().text(),
        Solution.of(card.question(), current.words).words(),
        due(card, current, now),
        card.state().right(),
        card.state().wrong());
  }

  private static String due(Card card, CurrentCards current, OffsetDateTime now) {
    OffsetDateTime due = card.due();
    if (due == null) {
      return card.isSetAside() ? "set aside" : "new";
    }
    return card.isDue(now)
        ? "now"
        : LocalDate.ofEpochDay(current.schedule.days().dayOf(Times.local(due, now))).toString();
  }
}
