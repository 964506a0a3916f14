package dev.rackql.internal.engine.movegen;

import org.jspecify.annotations.Nullable;

/** The squares that a word might cover, and what they add to its score. Reused, turn after turn. */
final class Span {
  static final long ANY_TILES = 0x7f7f7f7f7f7f7f7fL;
  private static final long EACH_BYTE = 0x0101010101010101L;

  int start;
  int length;

  /** Those of {@link Subsets} that fill it. */
  int group;

  /** The key of the tiles that it runs through. */
  long key;

  int wordFactor;

  /** The points that any tiles would score here. */
  int points;

  /** How many more times tiles count in all, by letter premiums and cross-words. */
  int extraFactor;

  /** The most that this can add: each square has the dearest tile that it allows. */
  int mostExtra;

  /** The most equity that it can add to a subset's own. */
  int mostAdded;

  /** How many of its group have been looked up. */
  int tried;

  /** A byte for each empty square, with the subset of the rack that it allows. */
  long allowed;

  @Nullable Span next;

  /** Whether the subset has a tile for each square: the sum carries into each byte's top bit. */
  boolean hasTilesIn(int subset) {
    return ((((subset * EACH_BYTE) & allowed) + ANY_TILES) | ANY_TILES) == -1;
  }
}
