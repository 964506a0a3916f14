package dev.rackql.internal.games.stored;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Messages;
import dev.rackql.internal.app.Finder;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.GameLexicon;
import dev.rackql.internal.games.review.ReviewDepth;
import dev.rackql.internal.games.review.Reviewer;
import dev.rackql.internal.store.WriteTransaction;
import dev.rackql.internal.store.lexicon.Catalog;
import dev.rackql.internal.store.lexicon.WordTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Finds the turns that a review has to judge. It reads their games again as it reaches them. */
final class PendingTurns {
  private final ReviewGames request;
  private final Map<Integer, DueTurns> dueByGame = new TreeMap<>();
  private final Map<Integer, GameLexicon> lackingLexicon = new TreeMap<>();
  private final List<String> withOtherLetters = new ArrayList<>();
  private final Set<String> withDeeperReview = new LinkedHashSet<>();
  private int turns;

  /** The turns of one game. Its outline and lexicon show whether it has changed since. */
  private record DueTurns(String outline, GameLexicon lexicon, String judgedWith, BitSet turns) {}

  PendingTurns(ReviewGames request, Finder finder) {
    this.request = request;
    DSLContext sql = finder.table().publicSql();
    new ReviewStore(sql).status(request.ids().in(sql)).forEach(status -> add(status, finder));
    Messages messages = finder.caller();
    GameLexicons.warnOfNeeded(lackingLexicon, finder.table().catalog(), messages);
    GameLexicons.warnOfOtherLetters(finder.name(), withOtherLetters, messages);
    if (!withDeeperReview.isEmpty()) {
      messages.warn(
          "game %s keeps a deeper review by another lexicon.[ {again} replaces it.]",
          Counts.some(List.copyOf(withDeeperReview)));
    }
  }

  private void add(ReviewStore.Status status, Finder finder) {
    Catalog catalog = finder.table().catalog();
    StoredGame game = status.game();
    GameLexicon lexicon = game.lexicon();
    List<Integer> numbers = GameOutline.parse(game.outline()).turnNumbers();
    boolean usesChosenLexicon =
        finder.isChosen() && (!request.ids().isAll() || !lexicon.isSettled(catalog));
    if (!usesChosenLexicon && lexicon.needed(catalog).isPresent()) {
      if (request.again() || status.turns().size() < numbers.size()) {
        lackingLexicon.put(game.id(), lexicon);
      }
      return;
    }
    WordTable words = usesChosenLexicon ? finder.table() : finder.lexicon(lexicon.name(catalog));
    SearchBudget budget = request.budget(1, finder.caller());
    var depth =
        ReviewDepth.of(words, game.equipment(words.tiles()).tiles(), request.preset(), budget);
    if (usesChosenLexicon && depth.isOtherAlphabet()) {
      withOtherLetters.add(String.valueOf(game.id()));
      return;
    }
    var due = new BitSet();
    for (int turn : numbers) {
      ReviewStore.Saved saved = status.turns().get(turn);
      if (saved == null || replaces(depth, saved, lexicon, catalog)) {
        due.set(turn);
      } else if (!saved.depth().lexicon().equals(depth.lexicon())
          && saved.depth().isDeeperThan(depth)
          && !depth.isOtherAlphabet()) {
        withDeeperReview.add(String.valueOf(game.id()));
      }
    }
    if (!due.isEmpty()) {
      turns += due.cardinality();
      dueByGame.put(game.id(), new DueTurns(game.outline(), lexicon, depth.lexicon(), due));
    }
  }

  private boolean replaces(
      ReviewDepth depth, ReviewStore.Saved saved, GameLexicon lexicon, Catalog catalog) {
    if (depth.isOtherAlphabet()) {
      return false;
    }
    ReviewDepth earlier = saved.depth();
    if (request.again() || earlier.lexicon().equals(depth.lexicon())) {
      return request.again() || depth.replaces(earlier, saved.isSettled());
    }
    boolean isGamesLexicon = depth.lexicon().equals(lexicon.name(catalog));
    return (isGamesLexicon && lexicon.outdates(earlier.lexicon(), catalog))
        || (!earlier.isDeeperThan(depth) && !lexicon.outlasts(earlier.lexicon(), catalog));
  }

  /**
   * Saves the reviews that are still due, and returns whether any replaced a deeper one. Another
   * process may have deleted or replaced a game, or given it another lexicon or a deeper review.
   */
  boolean save(List<ReviewStore.Unsaved> reviews, WriteTransaction tx) {
    var store = new ReviewStore(tx.publicSql());
    Catalog catalog = tx.catalog();
    Map<Integer, Map<Integer, ReviewStore.Saved>> unchanged =
        store
            .status(reviews.stream().map(ReviewStore.Unsaved::game).distinct().toList())
            .filter(status -> isUnchanged(status.game()))
            .collect(toMap(status -> status.game().id(), ReviewStore.Status::turns));
    List<ReviewStore.Unsaved> stillDue = new ArrayList<>();
    boolean replacesDeeper = false;
    for (ReviewStore.Unsaved review : reviews) {
      Map<Integer, ReviewStore.Saved> game = unchanged.get(review.game());
      ReviewStore.Saved saved = game == null ? null : game.get(review.turn().number());
      if (game != null
          && (saved == null
              || replaces(review.depth(), saved, due(review.game()).lexicon, catalog))) {
        stillDue.add(review);
        replacesDeeper |= saved != null && saved.depth().isDeeperThan(review.depth());
      }
    }
    store.save(new KnownWords(tx).settle(stillDue));
    return replacesDeeper;
  }

  private boolean isUnchanged(StoredGame game) {
    DueTurns due = due(game.id());
    return due.outline.equals(game.outline()) && due.lexicon.equals(game.lexicon());
  }

  private DueTurns due(int game) {
    return requireNonNull(dueByGame.get(game));
  }

  int games() {
    return dueByGame.size();
  }

  int turns() {
    return turns;
  }

  /** Returns whether some game was left out because no lexicon can judge it. */
  boolean hasUnjudgeable() {
    return !lackingLexicon.isEmpty() || !withOtherLetters.isEmpty();
  }

  /** Returns a task for each turn, a page of games at a time. The tasks need no database. */
  Stream<List<Supplier<ReviewStore.Unsaved>>> tasks(Scope scope) {
    SearchBudget budget = request.budget(turns(), scope.caller());
    return GameIds.pages(List.copyOf(dueByGame.keySet()))
        .map(page -> scope.read(finder -> tasks(page, finder, budget)));
  }

  private List<Supplier<ReviewStore.Unsaved>> tasks(
      List<Integer> page, Finder finder, SearchBudget budget) {
    List<Supplier<ReviewStore.Unsaved>> tasks = new ArrayList<>();
    for (StoredGame stored :
        StoredGame.read(page, finder.table().publicSql()).filter(this::isUnchanged).toList()) {
      int id = stored.id();
      WordTable words = finder.lexicon(due(id).judgedWith);
      Replay game = stored.replay(words.tiles());
      var reviewer = Reviewer.of(words, game, stored.lexicon(), request.preset(), budget);
      var depth = ReviewDepth.of(words, game.tiles(), request.preset(), budget);
      for (int turn : due(id).turns.stream().toArray()) {
        tasks.add(() -> ReviewStore.Unsaved.of(id, game, reviewer.judge(game, turn), depth));
      }
    }
    return tasks;
  }
}
