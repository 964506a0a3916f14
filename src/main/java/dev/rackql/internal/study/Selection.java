package dev.rackql.internal.study;

import static java.util.function.Predicate.not;

import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.query.FindOption;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.query.Setting;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Question;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Picks out the cards of a lexicon that meet every condition that is given.
 *
 * @param setAside whether to keep only those with no answer left, which no search can find
 */
public record Selection(
    Search search, @Nullable String deck, @Nullable Kind kind, boolean setAside) {
  /** The options that decide which words match. Those that only sort them are left out. */
  public static final List<FindOption> OPTIONS =
      MatchingQuestions.OPTIONS.stream()
          .filter(not(Set.of(Setting.SORT, Setting.SEED, Setting.REVERSE)::contains))
          .toList();

  boolean isEverything() {
    return search.isUnfiltered() && deck == null && kind == null && !setAside;
  }

  /**
   * Runs the search now, and returns a function that picks the chosen cards out of those that a
   * write sees later.
   */
  UnaryOperator<Collection<Card>> in(Scope scope) {
    Set<Question> matches = new HashSet<>();
    if (!search.isUnfiltered()) {
      for (Kind each : kind == null ? List.of(Kind.values()) : List.of(kind)) {
        matches.addAll(scope.readyFor(search).read(finder -> questions(each, finder)));
      }
    }
    return cards ->
        Decks.of(deck, cards, Card::deck).stream()
            .filter(card -> kind == null || card.question().kind() == kind)
            .filter(card -> !setAside || card.isSetAside())
            .filter(card -> search.isUnfiltered() || matches.contains(card.question()))
            .toList();
  }

  /** A position matches if the word of its best play does. */
  private List<String> positions(Finder finder) {
    Map<String, String> puzzles = new PuzzleStore(finder.table()).wordsByQuestion();
    if (!puzzles.isEmpty()) {
      puzzles.values().retainAll(new HashSet<>(MatchingQuestions.words(search, finder)));
    }
    return List.copyOf(puzzles.keySet());
  }

  private List<Question> questions(Kind each, Finder finder) {
    List<String> texts =
        each == Kind.POSITION ? positions(finder) : MatchingQuestions.of(search, each, finder);
    return texts.stream().map(text -> new Question(finder.name(), each, text)).toList();
  }
}
