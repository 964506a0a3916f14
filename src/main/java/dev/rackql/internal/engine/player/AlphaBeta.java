package dev.rackql.internal.engine.player;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Scorer;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.Generator;
import dev.rackql.internal.engine.movegen.PlayList;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One thread's negamax search of an endgame. A value is the spread that the side to move gains from
 * here. Going out earns twice the other rack; two passes in a row end it, and each loses their own.
 *
 * <p>Each result says whether it is proven: a lower bound is if the move that gave it is, and an
 * upper bound is if every move is.
 */
final class AlphaBeta {
  static final int INFINITY = 1 << 28;
  private static final int DEEPEST = 4 * TileSet.RACK_SIZE + 4;
  private static final int INDEX_BITS = 20;

  private final Transpositions known;
  private final Clock clock;
  private final Generator generator;
  private final RackSlots[] racks = new RackSlots[2];
  private final int[][] worth = new int[2][RackSlots.SUBSETS];
  private final Ply[] plies = new Ply[DEEPEST];
  private final long[] knownPlay = new long[1];
  private long positions;
  private long lastPosition = Long.MAX_VALUE;
  private boolean stopped;
  private boolean proven;

  /** The position and the buffers at one depth. */
  private static final class Ply {
    final CrossChecks checks;
    final PlayList plays = new PlayList();
    long[] order = new long[0];
    long boardKey;
    int own;
    int other;
    boolean afterPass;

    /** The play that last refuted a sibling, which is likely to refute this one too. */
    long killer;

    Ply(CrossChecks checks) {
      this.checks = checks;
    }
  }

  AlphaBeta(CrossChecks like, Transpositions known, Clock clock) {
    this.known = known;
    this.clock = clock;
    this.generator = new Generator(like);
    Arrays.setAll(plies, ply -> new Ply(new CrossChecks(like)));
  }

  void setUp(CrossChecks start, Rack own, Rack other, boolean passEnds) {
    racks[0] = new RackSlots(own);
    racks[1] = new RackSlots(other);
    for (int side = 0; side < 2; side++) {
      for (int subset = 0; subset <= racks[side].all(); subset++) {
        worth[side][subset] = racks[side].score(subset);
      }
    }
    Arrays.stream(plies).forEach(ply -> ply.killer = Plays.PASS);
    Ply root = plies[0];
    root.checks.copyFrom(start);
    root.own = racks[0].all();
    root.other = racks[1].all();
    root.afterPass = passEnds;
  }

  /** Lets it search so many more positions, if the clock does too. */
  void allow(long more) {
    lastPosition = positions + more;
    stopped = false;
  }

  long positions() {
    return positions;
  }

  /** Whether it ran out, in which case the last result means nothing. */
  boolean isStopped() {
    return stopped;
  }

  /** Whether the last result is proven. */
  boolean isProven() {
    return proven;
  }

  /** The value of a first move, or a bound on it if it lies outside the window. */
  int first(long play, int depth, int alpha, int beta) {
    return tryPlay(0, play, depth, alpha, beta);
  }

  private int tryPlay(int ply, long play, int depth, int alpha, int beta) {
    Ply here = plies[ply];
    return after(
        ply,
        play,
        play == Plays.PASS ? 0 : Scorer.score(here.checks.board(), play),
        racks[ply & 1].after(here.own, play),
        depth,
        alpha,
        beta);
  }

  private int after(int ply, long play, int score, int kept, int depth, int alpha, int beta) {
    Ply here = plies[ply];
    int theirs = worth[~ply & 1][here.other];
    proven = kept == 0 || (play == Plays.PASS && here.afterPass);
    if (kept == 0) {
      return score + 2 * theirs;
    }
    if (proven) {
      return theirs - worth[ply & 1][kept];
    }
    if (depth <= 1) {
      return score + guess(ply, kept);
    }
    descend(ply, play, kept);
    return score - search(ply + 1, depth - 1, score - beta, score - alpha);
  }

  /** At the horizon: tiles in hand are points to come, if there are turns left to play them. */
  private int guess(int ply, int kept) {
    int other = plies[ply].other;
    return 2 * Integer.bitCount(other)
        - 2 * Integer.bitCount(kept)
        - worth[ply & 1][kept]
        + worth[~ply & 1][other]
        - 10;
  }

  private void descend(int ply, long play, int kept) {
    Ply here = plies[ply];
    Ply next = plies[ply + 1];
    next.checks.copyFrom(here.checks);
    next.checks.place(play);
    next.boardKey = here.boardKey;
    Board board = here.checks.board();
    for (int nth = 0, index = Plays.start(play); nth < Plays.count(play); nth++, index++) {
      index = board.runEnd(index);
      next.boardKey ^=
          Hashes.mix(
              ((long) Math.min(index, board.layout().mirror(index)) << 8) | Plays.tile(play, nth));
    }
    next.own = here.other;
    next.other = kept;
    next.afterPass = play == Plays.PASS;
  }

  private long key(int ply) {
    Ply here = plies[ply];
    return here.boardKey
        ^ Hashes.mix(
            ~(here.own | (here.other << 8) | ((ply & 1) << 16) | (here.afterPass ? 1 << 17 : 0)));
  }

  private int search(int ply, int depth, int alpha, int beta) {
    if (++positions > lastPosition || ((positions & 63) == 0 && clock.isUp())) {
      stopped = true;
    }
    if (stopped) {
      return 0;
    }
    long key = key(ply);
    long entry = known.get(key, knownPlay);
    if (entry != Transpositions.MISSING && Transpositions.depth(entry) >= depth) {
      int value = Transpositions.value(entry);
      int bound = Transpositions.bound(entry);
      if (bound == Transpositions.EXACTLY
          || (bound == Transpositions.AT_LEAST ? value >= beta : value <= alpha)) {
        proven = Transpositions.depth(entry) == Transpositions.PROVEN;
        return value;
      }
    }
    // The play that was best before often decides it, and then no other need be generated.
    boolean hinted = entry != Transpositions.MISSING;
    long hint = knownPlay[0];
    long bestPlay = hint;
    int best = hinted ? tryPlay(ply, hint, depth, alpha, beta) : -INFINITY;
    boolean allProven = !hinted || proven;
    if (best < beta && !stopped) {
      Ply here = plies[ply];
      for (int place = order(ply) - 1; place >= 0 && best < beta && !stopped; place--) {
        int i = (int) here.order[place] & ((1 << INDEX_BITS) - 1);
        long play = here.plays.play(i);
        if (hinted && play == hint) {
          continue;
        }
        int floor = Math.max(alpha, best);
        // After the first play, a narrow window shows cheaply that most are no better.
        boolean scout = best > -INFINITY && beta - floor > 1;
        int value =
            after(
                ply,
                play,
                here.plays.score(i),
                here.plays.kept(i),
                depth,
                floor,
                scout ? floor + 1 : beta);
        if (scout && value > floor && value < beta) {
          value = after(ply, play, here.plays.score(i), here.plays.kept(i), depth, floor, beta);
        }
        allProven &= proven;
        if (value > best) {
          best = value;
          bestPlay = play;
        }
      }
    }
    if (best >= beta) {
      plies[ply].killer = bestPlay;
    } else {
      proven = allProven;
    }
    if (!stopped) {
      known.put(
          key,
          best,
          best >= beta
              ? Transpositions.AT_LEAST
              : best <= alpha ? Transpositions.AT_MOST : Transpositions.EXACTLY,
          proven ? Transpositions.PROVEN : depth,
          bestPlay);
    }
    return best;
  }

  /** Generates the moves and sorts them, the most promising last. Returns how many there are. */
  private int order(int ply) {
    Ply here = plies[ply];
    PlayList plays = here.plays;
    plays.clear();
    generator.generate(here.checks, racks[ply & 1], here.own, plays);
    plays.accept(Plays.PASS, 0, here.own);
    if (here.order.length < plays.size()) {
      here.order = new long[2 * plays.size()];
    }
    for (int i = 0; i < plays.size(); i++) {
      int kept = plays.kept(i);
      boolean ends = kept == 0 || (plays.play(i) == Plays.PASS && here.afterPass);
      int promise =
          plays.score(i)
              + (ends
                  ? 20_000
                  : plays.play(i) == here.killer
                      ? 10_000
                      : -worth[ply & 1][kept] - 3 * Integer.bitCount(kept));
      here.order[i] = ((long) promise << INDEX_BITS) | i;
    }
    Arrays.sort(here.order, 0, plays.size());
    return plays.size();
  }

  /** The first move and the best replies, searched for as deep as the move's value was. */
  List<Move> line(long first, int depth) {
    List<Move> line = new ArrayList<>();
    long play = first;
    for (int ply = 0; ; ply++) {
      Ply here = plies[ply];
      line.add(Move.of(here.checks.board(), play));
      int kept = racks[ply & 1].after(here.own, play);
      if (kept == 0 || (play == Plays.PASS && here.afterPass) || depth - ply <= 1) {
        return line;
      }
      descend(ply, play, kept);
      search(ply + 1, depth - ply - 1, -INFINITY, INFINITY);
      if (known.get(key(ply + 1), knownPlay) == Transpositions.MISSING || stopped) {
        return line;
      }
      play = knownPlay[0];
    }
  }
}
