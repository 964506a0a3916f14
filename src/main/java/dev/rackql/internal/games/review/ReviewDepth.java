package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.TileSet;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Which lexicon judged a turn, and with how much search.
 *
 * @param hash shows whether the lexicon's words have changed; empty if it lacks the game's letters
 * @param plies 0 for equity alone; the board model alone counts as the smallest search
 */
public record ReviewDepth(
    String lexicon,
    String hash,
    @Nullable Integer iterations,
    @Nullable Double seconds,
    int plies) {
  /** Converts a time limit into iterations, so that the two can be compared. */
  private static final int ITERATIONS_A_SECOND = 400;

  /** The plies of a search that was given no number of them. */
  private static final int USUAL_PLIES = 2;

  private static final int HASH_CHARS = 12;

  public static ReviewDepth of(
      WordTable words, TileSet tiles, ReviewPreset preset, SearchBudget budget) {
    Lexicon lexicon = words.lexicon();
    if (!tiles.spellsLike(words.tiles())) {
      return new ReviewDepth(lexicon.name(), "", null, null, 0);
    }
    String hash = lexicon.hash().substring(0, HASH_CHARS);
    if (preset != ReviewPreset.FULL) {
      return new ReviewDepth(lexicon.name(), hash, null, null, 0);
    }
    if (!budget.searches()) {
      return new ReviewDepth(lexicon.name(), hash, 1, null, 1);
    }
    Duration time = budget.time();
    return new ReviewDepth(
        lexicon.name(),
        hash,
        budget.iterations(),
        time == null ? null : time.toNanos() / 1e9,
        requireNonNullElse(budget.plies(), USUAL_PLIES));
  }

  /** A lexicon with other letters finds nothing, so its review never replaces another. */
  public boolean isOtherAlphabet() {
    return hash.isEmpty();
  }

  public boolean isDeeperThan(ReviewDepth other) {
    return work() > other.work();
  }

  public double work() {
    return plies
        * Math.min(
            requireNonNullElse(iterations, Integer.MAX_VALUE),
            seconds == null ? Integer.MAX_VALUE : seconds * ITERATIONS_A_SECOND);
  }

  /**
   * Returns whether a review at this depth replaces an earlier one by the same lexicon.
   *
   * @param isSettled whether the earlier review is proven, or the turn cannot be judged
   */
  public boolean replaces(ReviewDepth earlier, boolean isSettled) {
    return hash.equals(earlier.hash)
        ? !isSettled && work() > earlier.work()
        : work() >= earlier.work();
  }
}
