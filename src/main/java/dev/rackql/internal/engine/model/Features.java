package dev.rackql.internal.engine.model;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.equity.Evaluator;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.equity.TileWorth;
import dev.rackql.internal.engine.game.Aftermath;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * Turns an {@link Aftermath} into the neural network's inputs. No input names a square or a letter,
 * so what is learnt on one board and tile set is a good start on another. For one thread.
 */
public final class Features {
  private static final int FOR_A_HAND = 15;
  private static final int FOR_THE_GAME = 7;

  /** The inputs before this are amounts, and the rest are flags. */
  public static final int AMOUNTS = 2 * (Openings.FIGURES + FOR_A_HAND) + FOR_THE_GAME;

  /** Each size of the bag below this has a flag, as it matters who draws the last tiles. */
  private static final int BAG_FLAGS = 24;

  private static final int SIZE_FLAGS = TileSet.RACK_SIZE + 1;
  public static final int COUNT = AMOUNTS + BAG_FLAGS + 4 * SIZE_FLAGS + 1;

  private final TileSet tiles;
  private final Leaves leaves;
  private final TileWorth worth;
  private final Openings openings;
  private final Hand own;
  private final Hand theirs;
  private final Rack none;
  private final RackSlots slots;
  private final int[] values = new int[RackSlots.SUBSETS];
  private float[] out = new float[0];
  private int at;

  Features(LetterHabits habits, Layout layout, Leaves leaves) {
    this.tiles = habits.tiles();
    this.leaves = leaves;
    this.worth = new TileWorth(tiles, leaves);
    this.openings = new Openings(habits, layout);
    this.own = new Hand(habits);
    this.theirs = new Hand(habits);
    this.none = Rack.of(tiles);
    this.slots = new RackSlots(tiles);
  }

  /** Writes the inputs, and returns the leave's equity in points, to which the model adds. */
  public double write(Aftermath given, float[] inputs) {
    Aftermath after = given.isEndgame() ? given : withoutFullLeaves(given);
    Rack leave = after.leave();
    Rack theirLeave = requireNonNullElse(after.theirLeave(), none);
    Rack pool = after.unseen().minus(theirLeave);
    int theirDraws = Math.min(TileSet.RACK_SIZE, after.unseen().size()) - theirLeave.size();
    own.take(leave, pool, after.draws());
    theirs.take(theirLeave, pool, theirDraws);
    openings.write(after.checks(), own, theirs, inputs);
    out = inputs;
    at = 2 * Openings.FIGURES;
    float ownValue = hand(own, leave, pool, after.draws());
    float theirValue = hand(theirs, theirLeave, pool, theirDraws);
    game(after, pool);

    Arrays.fill(out, AMOUNTS, COUNT, 0);
    flag(after.bagSize(), BAG_FLAGS);
    flag(after.draws(), SIZE_FLAGS);
    flag(leave.size() + after.draws(), SIZE_FLAGS);
    flag(theirDraws, SIZE_FLAGS);
    flag(theirLeave.size() + theirDraws, SIZE_FLAGS);
    flag(after.theirLeave() == null ? 0 : 1, 1);
    return after.isEndgame()
        ? Evaluator.notOut(after.checks().board().rules().end(), leave.score())
        : ownValue - theirValue;
  }

  /** Self-play hardly ever keeps all seven tiles, so the model sees them without the worst. */
  private Aftermath withoutFullLeaves(Aftermath after) {
    Rack spare = spare(after.leave());
    Rack theirLeave = after.theirLeave();
    return new Aftermath(
        after.checks(),
        after.leave().minus(spare),
        theirLeave == null ? null : theirLeave.minus(spare(theirLeave)),
        after.unseen().plus(spare));
  }

  private Rack spare(Rack kept) {
    return kept.size() < TileSet.RACK_SIZE ? none : Rack.of(tiles, worth.worstOf(kept));
  }

  private void flag(int which, int flags) {
    if (which < flags) {
      out[at + which] = 1;
    }
    at += flags;
  }

  private float hand(Hand hand, Rack kept, Rack pool, int draws) {
    float drawn = draws == 0 ? 0 : (float) draws / pool.size();
    float vowels = 0;
    float faceValue = 0;
    float drawnWorth = 0;
    float drawnFit = 0;
    float badTiles = 0;
    float highTiles = 0;
    int keptVowels = 0;
    int pairs = 0;
    for (int tile = 0; tile <= tiles.blank(); tile++) {
      int count = kept.count(tile);
      float expected = count + drawn * pool.count(tile);
      if (tile != tiles.blank() && tiles.tile(tile).vowel()) {
        vowels += expected;
        keptVowels += count;
      }
      faceValue += expected * tiles.value(tile);
      drawnWorth += drawn * pool.count(tile) * worth.alone(tile);
      drawnFit += count == 0 ? 0 : count * drawn * worth.beside(tile, pool);
      badTiles += hand.holds(tile) * Math.max(0, -worth.alone(tile) - 3);
      highTiles += hand.holds(tile) * Math.max(0, tiles.value(tile) - 5);
      pairs += Math.max(0, count - 1);
    }
    float imbalance = vowels - 0.42f * (kept.size() + draws);
    float value = value(kept);
    put(value, kept.size(), kept.score(), kept.blanks(), keptVowels, pairs);
    put(drawn * pool.blanks(), faceValue, drawnWorth, drawnFit, badTiles, highTiles);
    put(imbalance, imbalance * imbalance, value + drawnWorth + drawnFit);
    return value;
  }

  private float value(Rack kept) {
    slots.fill(kept.counts());
    leaves.fill(slots, values);
    return (float) values[slots.all()] / Leaves.POINT;
  }

  private void game(Aftermath after, Rack pool) {
    float share = 1f / Math.max(1, pool.size());
    float alone = 0;
    float together = 0;
    for (int tile = 0; tile <= tiles.blank(); tile++) {
      int count = pool.count(tile);
      alone += count * worth.alone(tile);
      together += count == 0 ? 0 : count * (worth.beside(tile, pool) - worth.together(tile, tile));
    }
    put(after.bagSize(), (float) Math.sqrt(after.bagSize()), pool.blanks(), pool.score());
    put(share * alone, share * share * together, after.checks().board().isEmpty() ? 0 : share);
  }

  private void put(float... amounts) {
    System.arraycopy(amounts, 0, out, at, amounts.length);
    at += amounts.length;
  }
}
