package dev.rackql.internal.engine.movegen;

import org.jspecify.annotations.Nullable;

/** A run of squares that a word might cover, and what they add to its score. It is reused. */
final class Span {
  static final long ANY_TILES = 0x7f7f7f7f7f7f7f7fL;
  private static final long EACH_BYTE = 0x0101010101010101L;

  int start;
  int length;

  /** The group of {@link Subsets} that can fill it. */
  int group;

  /** The key of the tiles that it runs through. */
  long key;

  int wordFactor;

  /** The points that any tiles would score here. */
  int points;

  /** How many extra times its tiles count in all, through letter premiums and cross-words. */
  int extraFactor;

  /** The most points that those can add, if each square gets the best tile that it allows. */
  int mostExtra;

  /** The most equity that it can add to a subset's own. */
  int mostAdded;

  /** How many subsets of its group have been looked up so far. */
  int tried;

  /** A byte for each empty square, with the subset of the rack that it allows. */
  long allowed;

  @Nullable Span next;

  /** Whether the subset has a tile for each square: the sum carries into each byte's top bit. */
  boolean hasTilesIn(int subset) {
    return ((((subset * EACH_BYTE) & allowed) + ANY_TILES) | ANY_TILES) == -1;
  }
}
