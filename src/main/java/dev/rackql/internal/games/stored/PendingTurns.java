package dev.rackql.internal.games.stored;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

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
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** The turns that a review has to judge. Their games are read only as their time comes. */
final class PendingTurns {
  private final ReviewGames request;
  private final int games;

  /** By game. */
  private final Map<Integer, DueTurns> due = new TreeMap<>();

  private final Map<String, List<Integer>> needed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<String> foreign = new ArrayList<>();
  private final Set<String> deeper = new LinkedHashSet<>();

  /** Some turns of a game, with the game's outline and lexicon at the time, and who is to judge. */
  private record DueTurns(String outline, GameLexicon lexicon, String judge, BitSet turns) {
    boolean isOf(StoredGame game) {
      return outline.equals(game.outline()) && lexicon.equals(game.lexicon());
    }
  }

  PendingTurns(ReviewGames request, Finder finder) {
    this.request = request;
    DSLContext sql = finder.table().publicSql();
    List<Integer> ids = request.ids().in(sql);
    this.games = ids.size();
    for (List<Integer> page : GameIds.pages(ids).toList()) {
      var turns =
          new ReviewStore(sql)
              .existing(page).entrySet().stream().collect(groupingBy(turn -> turn.getKey().game()));
      StoredGame.read(page, sql)
          .forEach(game -> addGame(game, turns.getOrDefault(game.id(), List.of()), finder));
    }
    Messages messages = finder.caller();
    GameLexicons.warnOfNeeded(needed, messages);
    if (!foreign.isEmpty()) {
      messages.warn(
          "%s lacks the letters of game %s, which is left as it was.",
          finder.name(), Counts.some(foreign));
    }
    if (!deeper.isEmpty()) {
      messages.warn(
          "game %s keeps a deeper review by another lexicon.[ {again} replaces it.]",
          Counts.some(List.copyOf(deeper)));
    }
  }

  private void addGame(
      StoredGame game,
      List<Map.Entry<ReviewStore.TurnId, Optional<ReviewStore.Saved>>> turns,
      Finder finder) {
    Catalog catalog = finder.table().catalog();
    GameLexicon lexicon = game.lexicon();
    boolean isOverruled =
        finder.isChosen() && (!request.ids().isAll() || !lexicon.isSettled(catalog));
    Optional<String> lacking = lexicon.needed(catalog).filter(name -> !isOverruled);
    if (lacking.isPresent()) {
      if (request.again() || turns.stream().anyMatch(turn -> turn.getValue().isEmpty())) {
        needed.computeIfAbsent(lacking.get(), name -> new ArrayList<>()).add(game.id());
      }
      return;
    }
    WordTable words = isOverruled ? finder.table() : finder.lexicon(lexicon.name(catalog));
    ReviewDepth depth =
        ReviewDepth.of(
            words,
            game.equipment(words.tiles()).tiles(),
            request.preset(),
            request.budget(1, finder.caller()));
    if (isOverruled && depth.isOtherAlphabet()) {
      foreign.add(String.valueOf(game.id()));
      return;
    }
    var numbers = new BitSet();
    for (var turn : turns) {
      if (isDue(depth, turn.getValue(), lexicon, catalog)) {
        numbers.set(turn.getKey().turn());
      } else if (turn.getValue()
              .filter(
                  earlier ->
                      !earlier.depth().lexicon().equals(depth.lexicon())
                          && earlier.depth().isDeeperThan(depth))
              .isPresent()
          && !depth.isOtherAlphabet()) {
        deeper.add(String.valueOf(game.id()));
      }
    }
    if (!numbers.isEmpty()) {
      due.put(game.id(), new DueTurns(game.outline(), lexicon, depth.lexicon(), numbers));
    }
  }

  private boolean isDue(
      ReviewDepth depth, Optional<ReviewStore.Saved> review, GameLexicon lexicon, Catalog catalog) {
    if (review.isEmpty() || depth.isOtherAlphabet()) {
      return review.isEmpty();
    }
    ReviewDepth earlier = review.get().depth();
    if (request.again() || earlier.lexicon().equals(depth.lexicon())) {
      return request.again() || depth.replaces(earlier, review.get().isSettled());
    }
    boolean isGamesJudge = depth.lexicon().equals(lexicon.name(catalog));
    return (isGamesJudge && lexicon.outdates(earlier.lexicon(), catalog))
        || (!earlier.isDeeperThan(depth) && !lexicon.outlasts(earlier.lexicon(), catalog));
  }

  /**
   * Meanwhile a game may have been deleted or replaced, or got another lexicon or a deeper review.
   */
  List<ReviewStore.Unsaved> stillDue(List<ReviewStore.Unsaved> reviews, WriteTransaction tx) {
    DSLContext sql = tx.publicSql();
    Catalog catalog = tx.catalog();
    Map<ReviewStore.TurnId, Optional<ReviewStore.Saved>> existing = new HashMap<>();
    GameIds.pages(reviews.stream().map(each -> each.id().game()).distinct().toList())
        .forEach(
            page ->
                existing.putAll(
                    new ReviewStore(sql)
                        .existing(unchanged(page, sql).stream().map(StoredGame::id).toList())));
    return reviews.stream()
        .filter(
            each ->
                existing.containsKey(each.id())
                    && isDue(
                        each.depth(),
                        existing.get(each.id()),
                        due(each.id().game()).lexicon,
                        catalog))
        .toList();
  }

  private List<StoredGame> unchanged(List<Integer> ids, DSLContext sql) {
    return StoredGame.read(ids, sql).stream().filter(game -> due(game.id()).isOf(game)).toList();
  }

  private DueTurns due(int game) {
    return requireNonNull(due.get(game));
  }

  /** How many were named. */
  int games() {
    return games;
  }

  /** Whether it replaces every review, however deep. */
  boolean isAgain() {
    return request.again();
  }

  int gamesDue() {
    return due.size();
  }

  /** Whether some game has to be left as it is, for want of a lexicon. */
  boolean hasUnjudgeable() {
    return !needed.isEmpty() || !foreign.isEmpty();
  }

  int turns() {
    return due.values().stream().mapToInt(game -> game.turns.cardinality()).sum();
  }

  Stream<Supplier<ReviewStore.Unsaved>> tasks(Scope scope) {
    SearchBudget budget = request.budget(turns(), scope.caller());
    return GameIds.pages(List.copyOf(due.keySet()))
        .flatMap(
            page ->
                scope
                    .read(
                        finder ->
                            unchanged(page, finder.table().publicSql()).stream()
                                .flatMap(
                                    game ->
                                        tasks(game, finder.lexicon(due(game.id()).judge), budget))
                                .toList())
                    .stream());
  }

  private Stream<Supplier<ReviewStore.Unsaved>> tasks(
      StoredGame stored, WordTable lexicon, SearchBudget budget) {
    Replay game = stored.replay(lexicon.tiles());
    Reviewer reviewer = Reviewer.of(lexicon, game, stored.lexicon(), request.preset(), budget);
    ReviewDepth depth = ReviewDepth.of(lexicon, game.tiles(), request.preset(), budget);
    return due(stored.id()).turns.stream()
        .mapToObj(turn -> game.steps().get(turn - 1))
        .map(
            step ->
                () ->
                    ReviewStore.Unsaved.of(
                        stored.id(), game, step, reviewer.judge(game, step), depth));
  }
}
