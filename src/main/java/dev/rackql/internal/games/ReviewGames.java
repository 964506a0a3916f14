package dev.rackql.internal.games;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Progress;
import dev.rackql.internal.engine.player.Effort;
import dev.rackql.internal.words.Scope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Reviews the turns of stored games that have no review as deep. It holds no lock while it thinks,
 * and saves as it goes.
 *
 * @param thinking for each turn
 * @param byEquity whether to go by equity alone
 * @param insists whether the games get the scope's lexicon, though they have another
 * @param again whether to replace every review, however deep
 */
public record ReviewGames(
    GameIds ids, Thinking thinking, boolean byEquity, boolean insists, boolean again) {
  private static final Duration SAVE_EVERY = Duration.ofSeconds(5);

  /** A write copies the file, so a large one is written less often. */
  private static final int THINKING_PER_SAVING = 8;

  public ReviewGames {
    if (byEquity
        && (thinking.time() != null || thinking.iterations() != null || thinking.plies() != null)) {
      throw BadInputException.of(
          "{static} does not simulate, so it takes no {time}, {iterations} or {plies}.");
    }
  }

  /** Tells what it did. If it is stopped, the next goes on from there. */
  public String run(Scope scope) {
    var docket = scope.read(finder -> new Docket(this, finder));
    docket.relabel(scope);
    if (docket.turns() == 0) {
      return docket.games() == 0
          ? "No game is stored. Add some with 'rackql games import'."
          : "Every turn has a review as deep as that already.";
    }
    Progress progress = scope.progress();
    var clerk = new Clerk(docket, scope);
    try {
      Panel.sit(docket.cases(scope), thinking.threads(), progress, clerk::take);
    } finally {
      clerk.save();
      progress.finish();
    }
    clerk.tally.warn(progress);
    return progress.isStopped()
        ? "Stopped after %s of %s, which are saved. The next review goes on from there."
            .formatted(clerk.tally.turns(), Counts.of(docket.turns(), "turn"))
        : "Reviewed %s of %s: %s."
            .formatted(
                Counts.of(clerk.tally.turns(), "turn"),
                Counts.of(docket.gamesDue(), "game"),
                clerk.tally.counts());
  }

  private final class Clerk {
    private final Docket docket;
    private final Scope scope;
    private final ReviewTally tally = new ReviewTally();
    private final List<Verdicts.Fresh> unsaved = new ArrayList<>();
    private long nextSave = System.nanoTime() + SAVE_EVERY.toNanos();

    Clerk(Docket docket, Scope scope) {
      this.docket = docket;
      this.scope = scope;
    }

    void take(List<Verdicts.Fresh> decided) {
      unsaved.addAll(decided);
      decided.forEach(
          each ->
              tally.add(each.verdict(), each.withdrawn(), each.tiles(), each.depth().lexicon()));
      scope.progress().update("Reviewing", tally.turns(), docket.turns());
      if (System.nanoTime() - nextSave > 0) {
        save();
      }
    }

    void save() {
      if (unsaved.isEmpty()) {
        return;
      }
      List<Verdicts.Fresh> batch = List.copyOf(unsaved);
      unsaved.clear();
      long start = System.nanoTime();
      scope.database().write(draft -> save(batch, draft.publicSql()));
      long end = System.nanoTime();
      nextSave = end + Math.max(SAVE_EVERY.toNanos(), THINKING_PER_SAVING * (end - start));
    }

    /** Meanwhile a game may have been deleted, or reviewed more deeply. */
    private void save(List<Verdicts.Fresh> batch, DSLContext sql) {
      var verdicts = new Verdicts(sql);
      List<Integer> games = batch.stream().map(each -> each.place().game()).distinct().toList();
      Map<Verdicts.Place, Optional<Verdicts.Earlier>> standing = new HashMap<>();
      GameIds.pages(games).forEach(page -> standing.putAll(verdicts.standing(page)));
      verdicts.save(
          batch.stream()
              .filter(
                  each ->
                      standing.containsKey(each.place())
                          && isDue(each.depth(), standing.get(each.place())))
              .toList());
    }
  }

  boolean isDue(Depth depth, Optional<Verdicts.Earlier> review) {
    if (review.isEmpty() || depth.isOtherAlphabet()) {
      return review.isEmpty();
    }
    Depth earlier = review.get().depth();
    return again
        || (insists && !depth.lexicon().equals(earlier.lexicon()))
        || depth.replaces(earlier, review.get().isSettled());
  }

  /** Null for equity alone. */
  @Nullable Effort effort(int turns, Progress progress) {
    return byEquity ? null : thinking.perTurn(turns, progress);
  }
}
