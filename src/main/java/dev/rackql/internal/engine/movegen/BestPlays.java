package dev.rackql.internal.engine.movegen;

import dev.rackql.internal.dawg.Alphagrams;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Plays;

/**
 * Finds the plays of high equity without listing the rest. It takes the spans of the board, the
 * most promising first. For each subset of the rack that could beat the best so far there, it looks
 * up the words of those tiles and the span's own, by alphagram.
 *
 * <p>For one thread. Once its buffers have grown, it allocates nothing.
 */
public final class BestPlays {
  /** A span's subsets that are this many tiers below the search wait until it gets to them. */
  private static final int TIERS_AHEAD = 3;

  private final Alphagrams words;
  private final long alphabet;
  private final Completions completions;
  private final Subsets subsets;
  private final Spans spans;
  private final RackSlots rack;
  private final int[] keptValues;

  /**
   * Serves any board with the same layout, tiles and words as {@code like}. Before each search, the
   * caller fills the rack and the values of its subsets.
   */
  public BestPlays(CrossChecks like, RackSlots rack, int[] keptValues) {
    this.rack = rack;
    this.keptValues = keptValues;
    words = like.dawg().alphagrams();
    alphabet = (1L << like.board().tileSet().size()) - 1;
    completions = new Completions(words, like.board().tileSet().size());
    subsets = new Subsets(words, completions, like.board().tileSet());
    spans = new Spans(like.board().layout(), subsets);
  }

  /** Gives the sink every play that could beat its best, and some that cannot. */
  public void search(CrossChecks checks, BestPlaySink sink) {
    subsets.list(rack, keptValues);
    spans.list(checks, rack, sink.equityToBeat());
    for (int tier = Spans.TIERS - 1; tier >= Spans.tier(sink.equityToBeat()); tier--) {
      for (Span span = spans.take(tier); span != null; span = spans.take(tier)) {
        fill(checks, span, tier, sink);
      }
    }
  }

  private void fill(CrossChecks checks, Span span, int tier, BestPlaySink sink) {
    int floor = sink.equityToBeat();
    for (int nth = span.tried; nth < subsets.sizes[span.group]; nth++) {
      int subset = subsets.member(span.group, nth);
      int bound = span.mostAdded + subsets.equity[subset];
      if (bound < floor) {
        return;
      }
      if (Spans.tier(bound) < tier - TIERS_AHEAD) {
        span.tried = nth;
        spans.put(span, bound);
        return;
      }
      int added =
          span.points
              + (span.wordFactor - 1) * subsets.value[subset]
              + Math.min(span.mostExtra, span.extraFactor * subsets.topValue[subset]);
      if (added * BestPlaySink.POINT + subsets.equity[subset] >= floor && span.hasTilesIn(subset)) {
        long key = span.key + subsets.key[subset];
        if (rack.hasBlank(subset)) {
          nameBlanks(checks, span, subset, key, rack.blanks(subset), 0, sink);
        } else {
          lookUp(checks, span, subset, key, sink);
        }
        floor = sink.equityToBeat();
      }
    }
  }

  /** Tries each letter for the blanks. They take letters in order, so no word comes twice. */
  private void nameBlanks(
      CrossChecks checks, Span span, int subset, long key, int blanks, int from, PlaySink sink) {
    long letters = blanks > 1 ? alphabet : completions.of(key);
    for (long rest = letters & (-1L << from); rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      if (blanks > 1) {
        nameBlanks(checks, span, subset, key + Alphagrams.key(letter), blanks - 1, letter, sink);
      } else {
        lookUp(checks, span, subset, key + Alphagrams.key(letter), sink);
      }
    }
  }

  private void lookUp(CrossChecks checks, Span span, int subset, long key, PlaySink sink) {
    for (int word = words.first(key); word != Alphagrams.END; word = words.next(word, key)) {
      long play = lay(checks, span, word);
      if (play != Plays.PASS) {
        Spellings.give(sink, checks.board(), rack, play, 0, subset, rack.all() ^ subset);
      }
    }
  }

  /** The play that puts the word on the span, or a pass if it does not fit. */
  private long lay(CrossChecks checks, Span span, int word) {
    Board board = checks.board();
    if (words.length(word) != span.length) {
      return Plays.PASS;
    }
    long tiles = Plays.PASS;
    for (int at = 0; at < span.length; at++) {
      int index = span.start + at;
      int letter = words.letter(word, at);
      if (board.hasTile(index)) {
        if (Plays.letter(board.tile(index)) != letter) {
          return Plays.PASS;
        }
      } else if (((checks.allowed(index) >>> letter) & 1) == 0) {
        return Plays.PASS;
      } else {
        tiles = Plays.append(tiles, letter);
      }
    }
    return Plays.at(span.start, tiles);
  }
}
