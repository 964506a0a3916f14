package dev.rackql.internal.engine.model;

import static dev.rackql.internal.engine.model.LetterHabits.FIRST;
import static dev.rackql.internal.engine.model.LetterHabits.INSIDE;
import static dev.rackql.internal.engine.model.LetterHabits.LAST;
import static dev.rackql.internal.engine.model.LetterHabits.PLACES;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;

/**
 * Estimates the scoring chances that a board offers to each of two hands, without finding any play.
 * Every stretch of squares that a play could cover gets a rough score, and a rough chance that the
 * hand has a word for it. The chances are summed by score. They need only be informative, not
 * exact, because training learns how to weigh them.
 *
 * <p>For one thread. It allocates nothing.
 */
public final class Openings {
  private static final int SHORT = 0;
  private static final int LONG = 1;
  private static final int BINGO = 2;

  /** One tile on a hook, scored in the word that it hooks and once more. */
  private static final int HOOK = 3;

  /** For each kind of opening, the lowest score of each sum. A bingo's leaves out the bonus. */
  private static final int[][] STEPS = {
    {0, 14, 19, 24, 30, 38, 48},
    {0, 20, 26, 32, 39, 48, 62},
    {0, 18, 24, 32, 42, 60, 100},
    {8, 13, 18, 24, 32, 44, 60}
  };

  /** How many figures {@link #write} gives for each hand. */
  public static final int FIGURES = STEPS.length * STEPS[0].length;

  private static final int SCORES = 128;
  private static final byte[] SLOTS = slots();

  /** By the number of tiles: the kind, and about how many words a rack makes of so many. */
  private static final int[] KINDS = {SHORT, SHORT, SHORT, SHORT, LONG, LONG, LONG, BINGO};

  private static final float[] WORDS = {0, 7, 12, 20, 18, 8, 2, 1};

  /** The share of those words that fit through one tile on the board, through two, and more. */
  private static final float THROUGH_TILE = 0.2f;

  private static final float THROUGH_PAIR = 0.03f;
  private static final float THROUGH_WORD = 0.004f;
  private static final float NEGLIGIBLE = 0.001f;
  private static final int FAR = TileSet.RACK_SIZE + 1;

  private final LetterHabits habits;
  private final Layout layout;
  private final float[] shares;

  /** The value of a usual tile, and how much more the one on the best square is worth. */
  private final float usual;

  private final float extraOnBestSquare;

  /** The empty squares ahead, in the lane that is being read. The nearest is the last. */
  private final Step[] ahead = new Step[Layout.LARGEST + 1];

  private final Run run = new Run();
  private final float[] ownSums = new float[FIGURES + 1];
  private final float[] theirSums = new float[FIGURES + 1];

  /** A run of tiles on the board, and the share of words that fit it at each place in a word. */
  private static final class Run {
    final float[] fits = new float[PLACES];
    int points;
  }

  /** An empty square, with any tiles that follow it: one more tile of a play. */
  private static final class Step {
    /** The share of each hand's words that fit here, for each place in a word. */
    final float[] own = new float[PLACES];

    final float[] theirs = new float[PLACES];

    /** What it adds to the main word before that is multiplied, and to the cross-words. */
    float main;

    float cross;
    int wordFactor;

    /** Its letter factor, if any tile may go there. */
    int freeFactor;
  }

  public Openings(LetterHabits habits, Layout layout) {
    this.habits = habits;
    this.layout = layout;
    Rack bag = habits.tiles().bag();
    shares = new float[habits.tiles().size()];
    for (int letter = 0; letter < shares.length; letter++) {
      shares[letter] = Math.max(1f, bag.count(letter)) / bag.size();
    }
    usual = 0.85f * bag.score() / bag.size();
    extraOnBestSquare = 1.4f * usual;
    Arrays.setAll(ahead, i -> new Step());
  }

  /** For each kind and score, which sum it goes to. The last takes what is too little to count. */
  private static byte[] slots() {
    byte[] slots = new byte[STEPS.length * SCORES];
    Arrays.fill(slots, (byte) FIGURES);
    for (int kind = 0; kind < STEPS.length; kind++) {
      for (int step = 0; step < STEPS[kind].length; step++) {
        Arrays.fill(
            slots,
            kind * SCORES + STEPS[kind][step],
            (kind + 1) * SCORES,
            (byte) (kind * STEPS[kind].length + step));
      }
    }
    return slots;
  }

  private static int slot(int kind, int score) {
    return SLOTS[kind * SCORES + Math.min(SCORES - 1, score)];
  }

  /** Writes the figures of the one hand, and then those of the other. */
  public void write(CrossChecks checks, Hand own, Hand theirs, float[] figures) {
    Arrays.fill(ownSums, 0);
    Arrays.fill(theirSums, 0);
    Board board = checks.board();
    // Backwards, so that what lies ahead of a start has been read.
    int steps = 0;
    int toContact = FAR;
    for (int index = layout.indexes() - 2; index > 0; index--) {
      if (board.hasTile(index)) {
        int end = index + 1;
        index = board.runStart(index);
        readRun(checks, index, end);
        stretch(steps, 1, run.fits[FIRST], run.points, INSIDE);
      } else if (checks.allowed(index) == 0) {
        steps = 0;
        toContact = FAR;
      } else {
        readSquare(checks, index, own, theirs, ahead[steps++]);
        toContact = board.hasCrossWord(index) || board.hasTile(index + 1) ? 1 : toContact + 1;
        if (toContact <= TileSet.RACK_SIZE && !board.hasTile(index - 1)) {
          // A lone tile on a hook is counted as a hook.
          stretch(steps, board.hasTile(index + 1) ? 1 : Math.max(2, toContact), 1, 0, FIRST);
        }
      }
    }
    finish(ownSums, figures, 0);
    finish(theirSums, figures, FIGURES);
  }

  private void readRun(CrossChecks checks, int start, int end) {
    Board board = checks.board();
    run.points = 0;
    for (int index = start; index < end; index++) {
      run.points += board.value(board.tile(index));
    }
    if (end - start == 1) {
      for (int place = 0; place < PLACES; place++) {
        run.fits[place] = THROUGH_TILE * habits.lift(place, Plays.letter(board.tile(start)));
      }
      return;
    }
    int node = checks.follow(Dawg.ROOT, start);
    int ways = node == Dawg.NONE ? 0 : Long.bitCount(checks.dawg().letters(node));
    run.fits[FIRST] = ways * THROUGH_WORD;
    run.fits[INSIDE] = run.fits[LAST] = end - start == 2 ? THROUGH_PAIR : THROUGH_WORD;
  }

  private void readSquare(CrossChecks checks, int index, Hand own, Hand theirs, Step step) {
    Board board = checks.board();
    step.wordFactor = layout.wordFactor(index);
    if (board.hasCrossWord(index)) {
      readHook(checks, index, own, theirs, step);
    } else {
      step.freeFactor = layout.letterFactor(index);
      step.main = usual * step.freeFactor;
      step.cross = 0;
      for (int place = 0; place < PLACES; place++) {
        step.own[place] = step.theirs[place] = 1;
      }
    }
    if (board.hasTile(index + 1)) {
      step.main += run.points;
      runOn(step.own);
      runOn(step.theirs);
    }
  }

  private void runOn(float[] fits) {
    fits[LAST] = fits[INSIDE] * run.fits[LAST];
    fits[INSIDE] *= run.fits[INSIDE];
    fits[FIRST] *= run.fits[INSIDE];
  }

  private void readHook(CrossChecks checks, int index, Hand own, Hand theirs, Step step) {
    Board board = checks.board();
    long allowed = checks.allowed(index);
    own.fit(allowed, step.own);
    theirs.fit(allowed, step.theirs);
    int letterFactor = layout.letterFactor(index);
    int hooked = board.crossScore(index);
    float share = 0;
    float worth = 0;
    for (long rest = allowed; rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      share += shares[letter];
      worth += shares[letter] * board.value(letter);
      int slot = slot(HOOK, (hooked + 2 * letterFactor * board.value(letter)) * step.wordFactor);
      if (slot != FIGURES) {
        ownSums[slot] += own.holds(letter);
        theirSums[slot] += theirs.holds(letter);
      }
    }
    step.freeFactor = 0;
    step.main = worth / share * letterFactor;
    step.cross = (hooked + step.main) * step.wordFactor;
  }

  /** Counts the stretches that start at the nearest step, and take at least so many tiles. */
  private void stretch(int steps, int fewest, float chance, int points, int firstPlace) {
    float ownChance = chance;
    float theirChance = chance;
    float main = points;
    float cross = 0;
    int wordFactor = 1;
    int freeFactor = 0;
    int place = firstPlace;
    int most = Math.min(steps, TileSet.RACK_SIZE);
    for (int count = 1; count <= most && ownChance + theirChance > NEGLIGIBLE; count++) {
      Step step = ahead[steps - count];
      main += step.main;
      cross += step.cross;
      wordFactor *= step.wordFactor;
      freeFactor = Math.max(freeFactor, step.freeFactor);
      if (count >= fewest) {
        int slot =
            slot(
                KINDS[count], (int) ((main + extraOnBestSquare * freeFactor) * wordFactor + cross));
        ownSums[slot] += saturated(WORDS[count] * ownChance * step.own[LAST]);
        theirSums[slot] += saturated(WORDS[count] * theirChance * step.theirs[LAST]);
      }
      ownChance *= step.own[place];
      theirChance *= step.theirs[place];
      place = INSIDE;
    }
  }

  /** Turns the expected number of words into about the chance that there is any. */
  private static float saturated(float words) {
    return words / (1 + words);
  }

  /** Each figure includes the higher scores. The square root makes a second opening count less. */
  private static void finish(float[] sums, float[] figures, int offset) {
    float sum = 0;
    for (int slot = FIGURES - 1; slot >= 0; slot--) {
      sum = (slot + 1) % STEPS[0].length == 0 ? sums[slot] : sum + sums[slot];
      figures[offset + slot] = (float) Math.sqrt(sum);
    }
  }
}
