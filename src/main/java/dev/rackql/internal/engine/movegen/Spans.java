package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Alphagrams;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists the spans that a rack might fill, in tiers by the most equity possible. For one thread. */
final class Spans {
  static final int TIERS = 64;
  private static final int TIER_BITS = 8;
  private static final int OUT_OF_REACH = TileSet.RACK_SIZE + 1;

  private final Layout layout;
  private final Subsets subsets;
  private final @Nullable Span[] tiers = new Span[TIERS];

  /** For each square, the subset of the rack that may go there. */
  private final int[] fitting;

  private Span[] pool = new Span[0];
  private int used;

  Spans(Layout layout, Subsets subsets) {
    this.layout = layout;
    this.subsets = subsets;
    this.fitting = new int[layout.indexes()];
  }

  /** More equity never has a lower tier. */
  static int tier(int equity) {
    return Math.max(0, Math.min(TIERS - 1, equity >> TIER_BITS));
  }

  /** Removes a span from the tier, if it has one. */
  @Nullable Span take(int tier) {
    Span span = tiers[tier];
    if (span != null) {
      tiers[tier] = span.next;
    }
    return span;
  }

  void put(Span span, int bound) {
    span.next = tiers[tier(bound)];
    tiers[tier(bound)] = span;
  }

  /** Lists the spans, leaving out those that cannot reach the floor of equity. */
  void list(CrossChecks checks, RackSlots rack, int floor) {
    Arrays.fill(tiers, null);
    used = 0;
    Board board = checks.board();
    int toAnchor = OUT_OF_REACH;
    for (int index = layout.indexes() - 1; index > 0; index--) {
      long allowed = board.hasTile(index) ? 0 : checks.allowed(index) & rack.playable(rack.all());
      fitting[index] = allowed == 0 ? 0 : rack.fitting(allowed);
      toAnchor = allowed == 0 ? OUT_OF_REACH : checks.isAnchor(index) ? 1 : toAnchor + 1;
      if (toAnchor <= rack.size() && canGoOn(checks, index, allowed)) {
        from(board, index, toAnchor, rack.size(), floor);
      }
    }
  }

  /** Whether any tiles before the square can begin a longer word. Most on a board cannot. */
  private static boolean canGoOn(CrossChecks checks, int index, long allowed) {
    int node = checks.follow(Dawg.ROOT, checks.board().runStart(index));
    return node != Dawg.NONE && (checks.dawg().letters(node) & allowed) != 0;
  }

  /** Adds the spans whose first empty square this is, for each number of tiles. */
  private void from(Board board, int first, int fewest, int most, int floor) {
    int start = board.runStart(first);
    long key = 0;
    long allowed = Span.ANY_TILES;
    int through = 0;
    int wordFactor = 1;
    int crossWords = 0;
    int letterFactors = 0;
    int crossFactors = 0;
    int mostByLetter = 0;
    int mostByCross = 0;
    for (int index = start, count = 0; ; index++, count++) {
      for (; board.hasTile(index); index++) {
        key += Alphagrams.key(Plays.letter(board.tile(index)));
        through += board.value(board.tile(index));
      }
      int group = Subsets.group(count, index - start == count);
      if (count >= fewest
          && subsets.sizes[group] > 0
          && (count > 1 || board.namesLoneTile(first))) {
        int points =
            through * wordFactor + crossWords + (count == TileSet.RACK_SIZE ? layout.bonus() : 0);
        int mostExtra = mostByLetter * wordFactor + mostByCross;
        int mostPoints = points + mostExtra + (wordFactor - 1) * subsets.mostValue[group];
        int bound = mostPoints * BestPlaySink.POINT + subsets.mostEquity(group);
        if (bound >= floor) {
          Span span = add(bound);
          span.tried = 0;
          span.mostAdded = mostPoints * BestPlaySink.POINT;
          span.start = start;
          span.length = index - start;
          span.group = group;
          span.key = key;
          span.allowed = allowed;
          span.wordFactor = wordFactor;
          span.points = points;
          span.extraFactor = letterFactors * wordFactor + crossFactors;
          span.mostExtra = mostExtra;
        }
      }
      if (count == most || fitting[index] == 0) {
        return;
      }
      allowed = (allowed << Byte.SIZE) | fitting[index];
      int topValue = subsets.topValue[fitting[index]];
      int letter = layout.letterFactor(index);
      int cross = board.hasCrossWord(index) ? layout.wordFactor(index) : 0;
      wordFactor *= layout.wordFactor(index);
      crossWords += cross * board.crossScore(index);
      letterFactors += letter - 1;
      crossFactors += cross * letter;
      mostByLetter += (letter - 1) * topValue;
      mostByCross += cross * letter * topValue;
    }
  }

  private Span add(int bound) {
    if (used == pool.length) {
      pool = Arrays.copyOf(pool, 2 * used + TIERS);
      Arrays.setAll(pool, at -> at < used ? pool[at] : new Span());
    }
    Span span = pool[used++];
    put(span, bound);
    return span;
  }
}
