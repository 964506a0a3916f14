package dev.rackql.internal.games.stored;

import static dev.rackql.internal.store.schema.tables.Games.GAMES;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Caller;
import dev.rackql.internal.Message;
import dev.rackql.internal.app.Request;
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
 * Reviews the turns of stored games that have no review as deep. It holds no lock while it
 * searches, and saves every few seconds, so the next review goes on from wherever this one stops.
 *
 * <p>If the scope names a lexicon, that lexicon judges the games that were named by their ids, and
 * any that have no installed lexicon. No game's own lexicon changes.
 *
 * @param searchOptions limits the search of each turn
 * @param again whether to replace every review, however deep
 */
public record ReviewGames(
    GameIds ids, SearchOptions searchOptions, ReviewPreset preset, boolean again)
    implements Request<ReviewGames.Report> {
  private static final Duration SAVE_EVERY = Duration.ofSeconds(5);

  /**
   * A save copies the file, so the search goes on for at least so many times as long as it took.
   */
  private static final int SEARCH_PER_SAVE = 8;

  /** How a review ended. The first three say why there was nothing to do. */
  public enum Outcome {
    NO_GAMES,
    NO_LEXICON,
    UP_TO_DATE,
    STOPPED,
    DONE
  }

  /** How many games and turns were due, and what was found in the turns that were reviewed. */
  public record Report(Outcome outcome, int games, int turns, ReviewTally.Totals found) {}

  public ReviewGames {
    if (preset == ReviewPreset.STATIC
        && (searchOptions.time() != null
            || searchOptions.iterations() != null
            || searchOptions.plies() != null)) {
      throw BadInputException.of(
          "{static} does not simulate, so it takes no {time}, {iterations} or {plies}.");
    }
  }

  @Override
  public Report run(Scope scope) {
    var pending = scope.read(finder -> new PendingTurns(this, finder));
    var saver = new Saver(pending, scope);
    Caller caller = scope.caller();
    if (pending.turns() == 0) {
      boolean hasGames = scope.read(finder -> finder.table().publicSql().fetchExists(GAMES));
      Outcome why = pending.hasUnjudgeable() ? Outcome.NO_LEXICON : Outcome.UP_TO_DATE;
      return new Report(hasGames ? why : Outcome.NO_GAMES, 0, 0, saver.tally.totals());
    }
    try {
      pending
          .tasks(scope)
          .takeWhile(page -> !caller.isStopped())
          .forEach(page -> ParallelWork.run(page, searchOptions.threads(), caller, saver::take));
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
    Outcome outcome = caller.isStopped() ? Outcome.STOPPED : Outcome.DONE;
    return new Report(outcome, pending.games(), pending.turns(), saver.tally.totals());
  }

  SearchBudget budget(int turns, Caller caller) {
    return preset.budget(searchOptions, turns, caller);
  }

  /** Collects the reviews as they are made, and saves them in batches. */
  private final class Saver {
    private final PendingTurns pending;
    private final Scope scope;
    private final ReviewTally tally = new ReviewTally();
    private final List<ReviewStore.Unsaved> unsaved = new ArrayList<>();
    private long nextSave = System.nanoTime() + SAVE_EVERY.toNanos();
    private int done;
    private @Nullable String undoableChange;

    Saver(PendingTurns pending, Scope scope) {
      this.pending = pending;
      this.scope = scope;
    }

    void take(ReviewStore.Unsaved review) {
      unsaved.add(review);
      tally.add(review.turn());
      scope.caller().update("Reviewing", ++done, pending.turns());
      if (System.nanoTime() - nextSave > 0) {
        save();
      }
    }

    void save() {
      if (unsaved.isEmpty()) {
        return;
      }
      List<ReviewStore.Unsaved> batch = List.copyOf(unsaved);
      unsaved.clear();
      long start = System.nanoTime();
      scope.write(tx -> save(batch, tx));
      long end = System.nanoTime();
      nextSave = end + Math.max(SAVE_EVERY.toNanos(), SEARCH_PER_SAVE * (end - start));
    }

    /** From the first save that replaces a deeper review, all the saves are undone together. */
    private boolean save(List<ReviewStore.Unsaved> batch, WriteTransaction tx) {
      boolean replacedDeeper = pending.save(batch, tx);
      if (undoableChange != null) {
        undoableChange = tx.markUndoableWith(undoableChange);
      } else if (again && replacedDeeper) {
        undoableChange = tx.markUndoable();
      }
      return replacedDeeper;
    }
  }
}
