package dev.rackql.internal.games;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.rackql.internal.Counts;
import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.store.Batch;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Scope;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The turns that a review has to judge. Their games are read only as their time comes. */
final class Docket {
  private final ReviewGames request;
  private final int games;

  /** By game. */
  private final Map<Integer, BitSet> due = new TreeMap<>();

  private final Set<String> lacking = new TreeSet<>();
  private final List<String> foreign = new ArrayList<>();
  private final List<Integer> relabelled = new ArrayList<>();

  Docket(ReviewGames request, Finder finder) {
    this.request = request;
    List<Integer> ids = request.ids().in(finder.table().publicSql());
    this.games = ids.size();
    GameIds.pages(ids).forEach(page -> enter(page, finder));
    Progress progress = finder.progress();
    if (!lacking.isEmpty()) {
      progress.warn(
          "%s stands in for what is not here: %s.[ Choose another with {lexicon}.]",
          finder.name(), Counts.some(List.copyOf(lacking)));
    }
    if (!foreign.isEmpty()) {
      progress.warn(
          "%s lacks the letters of game %s, which is left as it was.",
          finder.name(), Counts.some(foreign));
    }
  }

  private void enter(List<Integer> page, Finder finder) {
    DSLContext sql = finder.table().publicSql();
    Effort effort = request.effort(1, finder.progress());
    Map<Integer, List<Map.Entry<Verdicts.Place, Optional<Verdicts.Earlier>>>> turns =
        new Verdicts(sql)
            .standing(page).entrySet().stream().collect(groupingBy(turn -> turn.getKey().game()));
    for (StoredGame game : StoredGame.read(page, sql)) {
      WordTable words = lexicon(game, finder);
      Depth depth = Depth.of(words, game.equipment(words.tiles()).tiles(), effort);
      boolean isOwn = depth.lexicon().equalsIgnoreCase(game.lexicon());
      if (request.insists() && depth.isOtherAlphabet()) {
        foreign.add(String.valueOf(game.id()));
        continue;
      }
      if (request.insists() && !isOwn) {
        relabelled.add(game.id());
      }
      boolean standsIn = !isOwn && !request.insists();
      for (var turn : turns.getOrDefault(game.id(), List.of())) {
        // What the game's own lexicon found outlasts that lexicon.
        boolean isBetter =
            standsIn
                && !request.again()
                && turn.getValue()
                    .filter(earlier -> earlier.depth().lexicon().equals(game.lexicon()))
                    .isPresent();
        if (!isBetter && request.isDue(depth, turn.getValue())) {
          due.computeIfAbsent(game.id(), id -> new BitSet()).set(turn.getKey().turn());
        }
      }
      if (standsIn && due.containsKey(game.id())) {
        lacking.add(game.lexicon());
      }
    }
  }

  /** Gives the games the lexicon that the request insists on. */
  void relabel(Scope scope) {
    if (relabelled.isEmpty()) {
      return;
    }
    String name = scope.read(Finder::name);
    scope
        .database()
        .write(
            draft ->
                Batch.update(
                    draft.publicSql(),
                    GAMES,
                    List.of(GAMES.LEXICON),
                    List.of(GAMES.ID),
                    relabelled.stream().map(id -> List.of(name, id))));
    scope
        .progress()
        .tell(
            "From now on %s is the lexicon of game %s."
                .formatted(name, Counts.some(relabelled.stream().map(String::valueOf).toList())));
  }

  private WordTable lexicon(StoredGame game, Finder finder) {
    return request.insists() ? finder.table() : game.judgedWith(finder);
  }

  /** How many were named. */
  int games() {
    return games;
  }

  int gamesDue() {
    return due.size();
  }

  int turns() {
    return due.values().stream().mapToInt(BitSet::cardinality).sum();
  }

  Stream<Supplier<Verdicts.Fresh>> cases(Scope scope) {
    Effort effort = request.effort(turns(), scope.progress());
    return GameIds.pages(List.copyOf(due.keySet()))
        .flatMap(
            page ->
                scope
                    .read(
                        finder ->
                            StoredGame.read(page, finder.table().publicSql()).stream()
                                .flatMap(game -> cases(game, lexicon(game, finder), effort))
                                .toList())
                    .stream());
  }

  private Stream<Supplier<Verdicts.Fresh>> cases(
      StoredGame stored, WordTable lexicon, @Nullable Effort effort) {
    Replay game = stored.replay(lexicon.tiles());
    Judge judge = Judge.of(lexicon, game.equipment(), effort);
    Depth depth = Depth.of(lexicon, game.tiles(), effort);
    return requireNonNull(due.get(stored.id())).stream()
        .mapToObj(turn -> game.steps().get(turn - 1))
        .map(
            step ->
                () -> Verdicts.Fresh.of(stored.id(), game, step, judge.judge(game, step), depth));
  }
}
