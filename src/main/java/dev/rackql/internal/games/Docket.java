package dev.rackql.internal.games;

import static java.util.Objects.requireNonNull;

import dev.rackql.internal.Counts;
import dev.rackql.internal.engine.notation.Replay;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.store.WordTable;
import dev.rackql.internal.words.Finder;
import dev.rackql.internal.words.Scope;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  Docket(ReviewGames request, Finder finder) {
    this.request = request;
    DSLContext sql = finder.table().publicSql();
    List<Integer> ids = request.ids().in(sql);
    this.games = ids.size();
    Effort effort = request.effort(1, finder.progress());
    Set<String> lacking = new TreeSet<>();
    for (List<Integer> page : GameIds.pages(ids).toList()) {
      Map<Integer, Depth> depths = new HashMap<>();
      List<StoredGame> stored = StoredGame.read(page, sql);
      stored.forEach(
          game -> depths.put(game.id(), Depth.of(lexicon(game, finder).lexicon(), effort)));
      new Verdicts(sql)
          .standing(page)
          .forEach(
              (place, review) -> {
                if (request.isDue(requireNonNull(depths.get(place.game())), review)) {
                  due.computeIfAbsent(place.game(), game -> new BitSet()).set(place.turn());
                }
              });
      stored.stream()
          .filter(
              game ->
                  due.containsKey(game.id())
                      && finder.table().catalog().find(game.lexicon()).isEmpty())
          .forEach(game -> lacking.add(game.lexicon()));
    }
    if (!lacking.isEmpty() && !request.insists()) {
      finder
          .progress()
          .warn(
              "%s stands in for what is not here: %s.[ Choose another with {lexicon}.]",
              finder.name(), Counts.some(List.copyOf(lacking)));
    }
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
    Judge judge = Judge.of(lexicon, game.tiles(), effort);
    Depth depth = Depth.of(lexicon.lexicon(), effort);
    return requireNonNull(due.get(stored.id())).stream()
        .mapToObj(turn -> game.steps().get(turn - 1))
        .map(
            step ->
                () -> Verdicts.Fresh.of(stored.id(), game, step, judge.judge(game, step), depth));
  }
}
