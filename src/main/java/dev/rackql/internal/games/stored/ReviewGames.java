package dev.rackql.internal.games.stored;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Counts;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Scope;
import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.games.position.SearchOptions;
import dev.rackql.internal.games.review.ParallelWork;
import dev.rackql.internal.games.review.ReviewPreset;
import dev.rackql.internal.games.review.ReviewTally;
import dev.rackql.internal.store.WriteTransaction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reviews the turns of stored games that have no review as deep. It holds no lock while it thinks,
 * and saves as it goes.
 *
 * <p>If the scope names a lexicon, that judges the games that were named by their ids, or that have
 * no installed one. No game's own lexicon changes.
 *
 * @param searchOptions for each turn
 * @param again whether to replace every review, however deep
 */
public record ReviewGames(
    GameIds ids, SearchOptions searchOptions, ReviewPreset preset, boolean again) {
  private static final Duration SAVE_EVERY = Duration.ofSeconds(5);

  /** A write copies the file, so a large one is written less often. */
  private static final int THINKING_PER_SAVING = 8;

  public ReviewGames {
    if (preset == ReviewPreset.STATIC
        && (searchOptions.time() != null
            || searchOptions.iterations() != null
            || searchOptions.plies() != null)) {
      throw BadInputException.of(
          "{static} does not simulate, so it takes no {time}, {iterations} or {plies}.");
    }
  }

  /** Tells what it did. If it is stopped, the next goes on from there. */
  public String run(Scope scope) {
    var pending = scope.read(finder -> new PendingTurns(this, finder));
    if (pending.turns() == 0) {
      return pending.games() == 0
          ? "No game is stored. Add some with 'rackql games import'."
          : pending.hasUnjudgeable()
              ? "No turn was reviewed."
              : "Every turn has a review as deep as that already.";
    }
    Caller caller = scope.caller();
    var saver = new Saver(pending, scope);
    try {
      ParallelWork.run(pending.tasks(scope), searchOptions.threads(), caller, saver::take);
    } finally {
      saver.save();
      caller.finish();
    }
    saver.tally.warnOfPhonies(
        caller,
        Message.of(
            " If the players used another lexicon, give it to the game[: `games lexicon NAME ID`,"
                + " or `games lexicon NAME {for} LEXICON` for all the games that name one]."));
    saver.tally.warnOfUnjudged(caller);
    return caller.isStopped()
        ? "Stopped after %s of %s, which are saved. The next review goes on from there."
            .formatted(saver.tally.turns(), Counts.of(pending.turns(), "turn"))
        : "Reviewed %s of %s: %s"
            .formatted(
                Counts.of(saver.tally.turns(), "turn"),
                Counts.of(pending.gamesDue(), "game"),
                saver.tally.counts());
  }

  private static final class Saver {
    private final PendingTurns pending;
    private final Scope scope;
    private final ReviewTally tally = new ReviewTally();
    private final List<ReviewStore.Unsaved> unsaved = new ArrayList<>();
    private long nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
    private @Nullable String change;

    Saver(PendingTurns pending, Scope scope) {
      this.pending = pending;
      this.scope = scope;
    }

    void take(List<ReviewStore.Unsaved> results) {
      unsaved.addAll(results);
      results.forEach(each -> tally.add(each.turn(), each.review()));
      scope.caller().update("Reviewing", tally.turns(), pending.turns());
      if (System.nanoTime() - nextSave > 0) {
        save();
      }
    }

    /**
     * Reviews that take the place of deeper ones can be taken back, however many saves they take.
     */
    private boolean save(List<ReviewStore.Unsaved> due, WriteTransaction tx) {
      var reviewStore = new ReviewStore(tx.publicSql());
      if (change != null) {
        change = tx.markUndoableWith(change);
      } else if (pending.isAgain() && reviewStore.replacesDeeper(due)) {
        change = tx.markUndoable();
      }
      reviewStore.save(due);
      return change != null;
    }

    void save() {
      if (unsaved.isEmpty()) {
        return;
      }
      List<ReviewStore.Unsaved> batch = List.copyOf(unsaved);
      unsaved.clear();
      long start = System.nanoTime();
      scope.write(tx -> save(pending.stillDue(batch, tx), tx));
      long end = System.nanoTime();
      nextSave = end + Math.max(SAVE_EVERY.toNanos(), THINKING_PER_SAVING * (end - start));
    }
  }

  SearchBudget budget(int turns, Caller caller) {
    return preset.budget(searchOptions, turns, caller);
  }
}
