package dev.rackql.internal.engine.model;

import static dev.rackql.internal.engine.model.LetterHabits.FIRST;
import static dev.rackql.internal.engine.model.LetterHabits.INSIDE;
import static dev.rackql.internal.engine.model.LetterHabits.LAST;
import static dev.rackql.internal.engine.model.LetterHabits.PLACES;

import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;

/** A rack that is partly known, and partly drawn from a pool. Reusable, and for one thread. */
public final class Hand {
  /** A blank fits everywhere but is seldom spent, so it counts as this much of each letter. */
  private static final float BLANK_AS_LETTER = 0.25f;

  private final LetterHabits habits;
  private final TileSet tiles;

  /** For each letter, the chance of holding it. */
  private final float[] held;

  /** For each place in a word, the share of this hand's words that have each letter there. */
  private final float[][] usage;

  public Hand(LetterHabits habits) {
    this.habits = habits;
    this.tiles = habits.tiles();
    this.held = new float[tiles.size() + 1];
    this.usage = new float[PLACES][tiles.size()];
  }

  public void take(Rack known, Rack pool, int draws) {
    float drawn = draws == 0 ? 0 : (float) draws / pool.size();
    for (int tile = 0; tile < held.length; tile++) {
      float missed = known.count(tile) > 0 ? 0 : 1;
      for (int copy = 0; copy < pool.count(tile); copy++) {
        missed *= 1 - drawn;
      }
      held[tile] = 1 - missed;
    }
    float blanks = BLANK_AS_LETTER * (known.blanks() + drawn * pool.blanks());
    for (int place = 0; place < PLACES; place++) {
      float[] shares = usage[place];
      float total = Float.MIN_NORMAL;
      for (int letter = 0; letter < shares.length; letter++) {
        shares[letter] =
            habits.lift(place, letter)
                * (known.count(letter) + drawn * pool.count(letter) + blanks);
        total += shares[letter];
      }
      for (int letter = 0; letter < shares.length; letter++) {
        shares[letter] /= total;
      }
    }
  }

  public float holds(int tile) {
    return held[tile];
  }

  /** Writes, for each place, the share of its words that have one of these letters there. */
  void fit(long letters, float[] shares) {
    float first = 0;
    float inside = 0;
    float last = 0;
    for (long rest = letters; rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      first += usage[FIRST][letter];
      inside += usage[INSIDE][letter];
      last += usage[LAST][letter];
    }
    shares[FIRST] = first;
    shares[INSIDE] = inside;
    shares[LAST] = last;
  }
}
