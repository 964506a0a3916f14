package dev.rackql.internal.study;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Choices;
import dev.rackql.internal.Counts;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Request;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.search.Analyst;
import dev.rackql.internal.games.position.Engine;
import dev.rackql.internal.games.position.EquipmentSpec;
import dev.rackql.internal.games.position.Positions;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.puzzle.MistakePuzzles;
import dev.rackql.internal.games.puzzle.MistakePuzzles.Mistake;
import dev.rackql.internal.games.puzzle.Puzzle;
import dev.rackql.internal.games.puzzle.PuzzleStore;
import dev.rackql.internal.games.puzzle.SelfPlayPuzzles;
import dev.rackql.internal.games.review.Cause;
import dev.rackql.internal.query.Filter;
import dev.rackql.internal.query.Search;
import dev.rackql.internal.rows.Rows;
import dev.rackql.internal.study.model.Card;
import dev.rackql.internal.study.model.Decks;
import dev.rackql.internal.study.model.Kind;
import dev.rackql.internal.study.model.Solution;
import dev.rackql.internal.study.storage.CardWriter;
import dev.rackql.internal.study.storage.CurrentCards;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes cards of the kind position, from mistakes in reviewed games or from self-play. It holds no
 * lock while it searches, and saves every few seconds.
 *
 * @param search what the best play's word must match. For mistakes, its limit counts cards.
 * @param fromDeck if it is given, that word must also answer a card of this deck
 * @param mistakes null for self-play
 * @param puzzles how many to make from self-play
 */
public record AddPositions(
    Search search,
    @Nullable String fromDeck,
    @Nullable MistakePuzzles mistakes,
    int puzzles,
    String deck)
    implements Request<AddPositions.Report> {
  private static final int MOST_PUZZLES = 10_000;
  private static final int MISTAKES_AT_ONCE = 4 * SearchOptions.CORES;
  private static final Duration SAVE_EVERY = Duration.ofSeconds(15);

  /**
   * What came of it.
   *
   * @param shortfall why there are fewer cards than the user may expect
   */
  public record Report(AddRequest.Added added, Optional<String> shortfall) {}

  public static AddPositions ofMistakes(
      Search search, @Nullable String fromDeck, MistakePuzzles mistakes, @Nullable String deck) {
    Cause cause = mistakes.cause();
    String usual = cause == null ? "mistakes" : "mistakes-" + Choices.name(cause);
    return new AddPositions(
        search, fromDeck, mistakes, 0, Decks.checkName(requireNonNullElse(deck, usual)));
  }

  public static AddPositions ofSelfPlay(
      Search search, @Nullable String fromDeck, int puzzles, @Nullable String deck) {
    if (puzzles < 1 || puzzles > MOST_PUZZLES) {
      throw BadInputException.of("{puzzles} must be from 1 to %s.", MOST_PUZZLES);
    }
    return new AddPositions(
        search, fromDeck, null, puzzles, Decks.checkName(requireNonNullElse(deck, "puzzles")));
  }

  private boolean takesAnyWord() {
    return search.isUnfiltered()
        && fromDeck == null
        && (mistakes != null || search.limit() == Rows.NO_LIMIT);
  }

  @Override
  public Report run(Scope scope) {
    return add(words(scope), scope);
  }

  /** The first step. It may run a user's SQL, so the server runs it in a child process. */
  public List<String> words(Scope scope) {
    if (takesAnyWord()) {
      return List.of();
    }
    Search all = mistakes == null ? search : search.withLimit(Rows.NO_LIMIT);
    if (fromDeck == null) {
      return scope.readyFor(all).read(finder -> MatchingQuestions.words(all, finder));
    }
    Set<String> studied = CurrentCards.read(scope, this::wordsOfDeck);
    return scope
        .readyFor(all)
        .read(finder -> MatchingQuestions.words(all.withLimit(Rows.NO_LIMIT), finder))
        .stream()
        .filter(studied::contains)
        .limit(all.limit())
        .toList();
  }

  private Set<String> wordsOfDeck(CurrentCards current) {
    Map<String, String> positions = new PuzzleStore(current.words).wordsByQuestion();
    return current.cards(fromDeck).stream()
        .map(Card::question)
        .flatMap(
            question ->
                question.kind() == Kind.POSITION
                    ? Stream.ofNullable(positions.get(question.text()))
                    : Solution.of(question, current.words).words().stream())
        .collect(toSet());
  }

  /** The second step, which finds the positions for those words and writes their cards. */
  public Report add(List<String> words, Scope scope) {
    if (words.isEmpty() && !takesAnyWord()) {
      throw new BadInputException("No word matches, so no card was added.");
    }
    var maker = scope.read(finder -> new Maker(finder, scope.withLexicon(finder.name())));
    try {
      if (mistakes == null) {
        maker.playForPuzzles(takesAnyWord() ? null : words);
      } else {
        maker.confirm(mistakes, takesAnyWord() ? word -> true : new HashSet<>(words)::contains);
      }
    } finally {
      maker.save();
      scope.caller().finish();
    }
    return maker.report();
  }

  private final class Maker {
    private final Scope scope;
    private final Engine engine;
    private final Supplier<Analyst> player;
    private final String hash;
    private final Equipment equipment;
    private final Map<String, String> had;
    private final List<PuzzleStore.Confirmed> unsaved = new ArrayList<>();
    private final List<Puzzle.Source> rejected = new ArrayList<>();
    private final List<String> existing = new ArrayList<>();
    private long nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
    private String deckSpelt = deck;
    private int cards;
    private int unconfirmed;

    Maker(Finder finder, Scope scope) {
      this.scope = scope;
      this.engine = Engine.of(finder.table());
      this.hash = finder.table().lexicon().hash();
      this.equipment = new Positions(finder, EquipmentSpec.USUAL).equipment(Stated.NOTHING);
      this.had = new PuzzleStore(finder.table()).wordsByQuestion();
      Analyst whole = engine.analyst(equipment);
      this.player = search.has(Filter.CLEAN) ? engine.cleanAnalyst(equipment) : () -> whole;
    }

    void playForPuzzles(@Nullable List<String> words) {
      new SelfPlayPuzzles(
              engine.analyst(equipment), player.get().lexicon(), equipment, words, search.seed())
          .find(puzzles, had, SearchOptions.CORES, scope.caller(), this::take);
    }

    void confirm(MistakePuzzles which, Predicate<@Nullable String> isWanted) {
      Caller caller = scope.caller();
      List<Puzzle.Source> turns = scope.read(which::turns);
      Set<String> seen = new HashSet<>();
      for (int from = 0; from < turns.size() && wanted() > 0 && !caller.isStopped(); ) {
        caller.update("Confirming the mistakes", from, turns.size());
        int to = (int) Math.min(turns.size(), from + Math.min(wanted(), MISTAKES_AT_ONCE));
        List<Puzzle.Source> some = turns.subList(from, to);
        from = to;
        List<Mistake> due = new ArrayList<>();
        for (Mistake each : scope.read(finder -> read(some, finder))) {
          if (!isWanted.test(each.word()) || !seen.add(each.question())) {
            continue;
          }
          if (had.containsKey(each.question())) {
            existing.add(each.question());
          } else {
            due.add(each);
          }
        }
        confirm(due, isWanted);
      }
    }

    private long wanted() {
      return search.limit() - cards - unsaved.size();
    }

    private static List<Mistake> read(List<Puzzle.Source> turns, Finder finder) {
      return turns.stream().flatMap(turn -> MistakePuzzles.read(turn, finder).stream()).toList();
    }

    private void confirm(List<Mistake> due, Predicate<@Nullable String> isWanted) {
      List<Optional<Puzzle>> found =
          new Workers<>(SearchOptions.CORES, () -> due)
              .map(
                  due.size(),
                  Caller.SILENT,
                  "",
                  (all, i) -> all.get(i).confirm(engine::analyst, scope.caller()));
      for (int i = 0; i < due.size(); i++) {
        if (found.get(i).isEmpty() && !scope.caller().isStopped()) {
          rejected.add(due.get(i).source());
          unconfirmed++;
        }
        found.get(i).filter(puzzle -> isWanted.test(puzzle.word())).ifPresent(this::take);
      }
    }

    private void take(Puzzle puzzle) {
      unsaved.add(
          PuzzleStore.Confirmed.of(
              puzzle, engine.analyst(puzzle.position().board().equipment()), hash));
      if (System.nanoTime() - nextSave > 0) {
        save();
        nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
      }
    }

    void save() {
      if (unsaved.isEmpty() && rejected.isEmpty()) {
        return;
      }
      List<PuzzleStore.Confirmed> batch = List.copyOf(unsaved);
      List<Puzzle.Source> turns = List.copyOf(rejected);
      unsaved.clear();
      rejected.clear();
      AddRequest.Added added =
          CardWriter.write(
              scope,
              (writer, words) -> {
                MistakePuzzles.markUnconfirmed(turns, words.publicSql());
                new PuzzleStore(words).add(batch, Caller.SILENT);
                return cardsOf()
                    .add(
                        batch.stream().map(each -> each.puzzle().question()).toList(),
                        writer,
                        words,
                        scope.now());
              });
      cards += added.cards();
      deckSpelt = added.deck();
    }

    private AddRequest cardsOf() {
      return new AddRequest(Search.ALL, null, Kind.POSITION, deck);
    }

    Report report() {
      AddRequest.Added old = cardsOf().preview(existing, scope);
      return new Report(
          new AddRequest.Added(deckSpelt, cards, old.existing(), old.existingDecks()), shortfall());
    }

    private Optional<String> shortfall() {
      if (scope.caller().isStopped()) {
        return Optional.of("It was stopped before the end.");
      }
      if (mistakes == null) {
        return Optional.of(
                "Self-play found too few positions in which such a word is clearly best.")
            .filter(why -> cards < puzzles);
      }
      if (unconfirmed > 0) {
        return Optional.of(
            "Left out: %s that a longer search did not confirm."
                .formatted(Counts.of(unconfirmed, "mistake")));
      }
      return Optional.of("There is no such mistake to use.")
          .filter(why -> cards + existing.size() == 0);
    }
  }
}
