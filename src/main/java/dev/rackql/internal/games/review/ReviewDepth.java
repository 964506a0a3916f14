package dev.rackql.internal.games.review;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.search.SearchBudget;
import dev.rackql.internal.store.lexicon.Lexicon;
import dev.rackql.internal.store.lexicon.WordTable;
import dev.rackql.internal.tiles.TileSet;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a turn was judged with, and how hard.
 *
 * @param hash tells whether the lexicon's words have changed; empty if it cannot spell the game's
 * @param plies 0 for equity alone. The model alone counts as the least of searches
 */
public record ReviewDepth(
    String lexicon,
    String hash,
    @Nullable Integer iterations,
    @Nullable Double seconds,
    int plies) {
  /** What a second counts as, where a time meets a number of iterations. */
  private static final int ITERATIONS_A_SECOND = 400;

  /** What a search that goes deeper as time allows counts as. */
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

  /** Such a review finds nothing, so any other replaces it, and it replaces none. */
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
   * Whether a review at this depth takes the place of an earlier one.
   *
   * @param isSettled whether that was proven, or could not be made at all
   */
  public boolean replaces(ReviewDepth earlier, boolean isSettled) {
    return hash.equals(earlier.hash)
        ? !isSettled && work() > earlier.work()
        : work() >= earlier.work();
  }
}
