package dev.rackql.internal.engine.search;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Scorer;
import dev.rackql.internal.engine.game.Hashes;
import dev.rackql.internal.engine.model.ScorelessEnding;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.Generator;
import dev.rackql.internal.engine.movegen.PlayList;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.engine.search.Transpositions.Known;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One thread's negamax search of an endgame. A value is the spread that the side to move gains from
 * here. The {@link EndRule} ends the game, and so do two passes in a row.
 */
final class AlphaBeta {
  static final int INFINITY = 1 << 28;

  /** Deeper than any game: each tile played singly, with a pass between. */
  static final int DEEPEST = 4 * TileSet.RACK_SIZE + 2;

  /** Where the search stops: what each tile in hand will score, and the cost of moving second. */
  private static final int TILE_TO_COME = 2;

  private static final int TEMPO = 10;

  /** Moves that end the game are tried first, then the killer, then those that keep least. */
  private static final int ENDS_GAME = 20_000;

  private static final int KILLER = 10_000;
  private static final int TILE_KEPT = 3;

  private static final int INDEX_BITS = 20;
  private static final int POSITIONS_A_DEADLINE_CHECK = 64;

  private final Transpositions known;
  private final Deadline deadline;
  private final Generator generator;
  private final EndRule end;
  private final RackSlots[] racks = new RackSlots[2];
  private final int[][] worth = new int[2][RackSlots.SUBSETS];
  private final Ply[] plies = new Ply[DEEPEST + 2];

  private long positions;
  private long lastPosition = Long.MAX_VALUE;
  private boolean stopped;
  private int width = Integer.MAX_VALUE;

  /** A lower bound is proven if the move that gave it is, and an upper bound if every move is. */
  record Result(int value, boolean proven) {}

  /** The position and the buffers at one depth. */
  private static final class Ply {
    final CrossChecks checks;
    final PlayList plays = new PlayList();
    long[] order = new long[0];
    long boardKey;
    int own;
    int other;
    boolean afterPass;
    int turnsLeft;

    /** The play that last refuted a sibling, which is likely to refute this one too. */
    long killer;

    Ply(CrossChecks checks) {
      this.checks = checks;
    }

    boolean isEndedBy(long play, int kept) {
      boolean goesOut = kept == 0 && checks.board().rules().end().countsRacks();
      return goesOut || turnsLeft == 1 || (play == Plays.PASS && afterPass);
    }
  }

  AlphaBeta(CrossChecks like, Transpositions known, Deadline deadline) {
    this.known = known;
    this.deadline = deadline;
    this.end = like.board().rules().end();
    this.generator = new Generator(like);
    Arrays.setAll(plies, ply -> new Ply(new CrossChecks(like)));
  }

  void setUp(CrossChecks start, Position position) {
    racks[0] = new RackSlots(position.rack());
    racks[1] = new RackSlots(position.unseen());
    for (int side = 0; side < 2; side++) {
      for (int subset = 0; subset <= racks[side].all(); subset++) {
        worth[side][subset] = end.penalty(racks[side].score(subset), false);
      }
    }
    Arrays.stream(plies).forEach(ply -> ply.killer = Plays.PASS);
    Ply root = plies[0];
    root.checks.copyFrom(start);
    root.own = racks[0].all();
    root.other = racks[1].all();
    root.afterPass = ScorelessEnding.isAtHand(position);
    root.turnsLeft = position.turnsLeft();
  }

  /** Lets it search this many more positions, unless the deadline comes first. */
  void allow(long more) {
    lastPosition = positions + more;
    stopped = false;
  }

  /** From now on it tries only this many moves in each position, the most promising ones. */
  void narrowTo(int moves) {
    width = moves;
  }

  long positions() {
    return positions;
  }

  /** Whether it ran out of time or positions, in which case the last result means nothing. */
  boolean isStopped() {
    return stopped;
  }

  /** The value of a first move, or a bound on it if it lies outside the window. */
  Result first(long play, int depth, int alpha, int beta) {
    return tryPlay(0, play, depth, alpha, beta);
  }

  private Result tryPlay(int ply, long play, int depth, int alpha, int beta) {
    Ply here = plies[ply];
    int score = play == Plays.PASS ? 0 : Scorer.score(here.checks.board(), play);
    return after(ply, play, score, racks[ply & 1].after(here.own, play), depth, alpha, beta);
  }

  private Result after(int ply, long play, int score, int kept, int depth, int alpha, int beta) {
    Ply here = plies[ply];
    int theirs = worth[~ply & 1][here.other];
    int left = theirs - worth[ply & 1][kept];
    if (here.isEndedBy(play, kept)) {
      return new Result(score + (kept == 0 ? end.swing(theirs) : left), true);
    }
    if (here.turnsLeft == EndRule.TURNS && score <= alpha) {
      // The last reply cannot score less than nothing.
      return new Result(score, true);
    }
    if (depth <= 1) {
      int moreTiles = Integer.bitCount(here.other) - Integer.bitCount(kept);
      return new Result(score + left + TILE_TO_COME * moreTiles - TEMPO, false);
    }
    descend(ply, play, kept);
    Result reply = search(ply + 1, depth - 1, score - beta, score - alpha);
    return new Result(score - reply.value, reply.proven);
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
      long square = Math.min(index, board.layout().mirror(index));
      next.boardKey ^= Hashes.mix((square << Byte.SIZE) | Plays.tile(play, nth));
    }
    next.own = here.other;
    next.other = kept;
    next.turnsLeft = here.turnsLeft - 1;
    next.afterPass = play == Plays.PASS;
  }

  private long key(int ply) {
    Ply here = plies[ply];
    int turn = (ply & 1) + (here.afterPass ? 2 : 0);
    return here.boardKey
        ^ Hashes.mix(~((turn << Short.SIZE) | (here.other << Byte.SIZE) | here.own));
  }

  private Result search(int ply, int depth, int alpha, int beta) {
    stopped |=
        ++positions > lastPosition
            || (positions % POSITIONS_A_DEADLINE_CHECK == 0 && deadline.isUp());
    if (stopped) {
      return new Result(0, false);
    }
    Known before = known.get(key(ply));
    if (before != null && before.depth() >= depth && before.settles(alpha, beta)) {
      return new Result(before.value(), before.depth() == Transpositions.PROVEN);
    }
    // The play that was best before often decides it, and then no other need be generated.
    long bestPlay = before == null ? Plays.PASS : before.bestPlay();
    Result best =
        before == null ? new Result(-INFINITY, true) : tryPlay(ply, bestPlay, depth, alpha, beta);
    boolean allProven = best.proven;
    Ply here = plies[ply];
    int place = best.value < beta && !stopped ? order(ply) : 0;
    int last = Math.max(0, place - width);
    while (--place >= last && best.value < beta && !stopped) {
      int i = (int) here.order[place] & ((1 << INDEX_BITS) - 1);
      if (before == null || here.plays.play(i) != before.bestPlay()) {
        Result result =
            scout(ply, i, depth, Math.max(alpha, best.value), beta, best.value > -INFINITY);
        allProven &= result.proven;
        if (result.value > best.value) {
          best = result;
          bestPlay = here.plays.play(i);
        }
      }
    }
    if (best.value >= beta) {
      here.killer = bestPlay;
    } else {
      // On the last turn the moves are in the order of their scores, so none that was cut is
      // better.
      best = new Result(best.value, allProven && (last == 0 || here.turnsLeft == 1));
    }
    if (!stopped) {
      int reach = best.proven ? Transpositions.PROVEN : depth;
      known.put(key(ply), Known.of(best.value, alpha, beta, reach, bestPlay));
    }
    return best;
  }

  /** Once a play has set the floor, a null window shows cheaply that most others are no better. */
  private Result scout(int ply, int i, int depth, int floor, int beta, boolean hasRival) {
    PlayList plays = plies[ply].plays;
    int ceiling = hasRival ? floor + 1 : beta;
    Result result = after(ply, plays.play(i), plays.score(i), plays.kept(i), depth, floor, ceiling);
    return result.value >= ceiling && result.value < beta
        ? after(ply, plays.play(i), plays.score(i), plays.kept(i), depth, floor, beta)
        : result;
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
      int priority = plays.score(i) + priority(ply, plays.play(i), plays.kept(i));
      here.order[i] = ((long) priority << INDEX_BITS) | i;
    }
    Arrays.sort(here.order, 0, plays.size());
    return plays.size();
  }

  private int priority(int ply, long play, int kept) {
    if (plies[ply].isEndedBy(play, kept)) {
      return ENDS_GAME;
    }
    return play == plies[ply].killer
        ? KILLER
        : -worth[ply & 1][kept] - TILE_KEPT * Integer.bitCount(kept);
  }

  /** The first move and the best replies, searched to the depth that gave the move its value. */
  List<Move> line(long first, int depth) {
    List<Move> line = new ArrayList<>();
    long play = first;
    for (int ply = 0; ; ply++) {
      Ply here = plies[ply];
      line.add(Move.of(here.checks.board(), play));
      int kept = racks[ply & 1].after(here.own, play);
      if (here.isEndedBy(play, kept) || depth - ply <= 1) {
        return line;
      }
      descend(ply, play, kept);
      search(ply + 1, depth - ply - 1, -INFINITY, INFINITY);
      Known reply = known.get(key(ply + 1));
      if (reply == null || stopped) {
        return line;
      }
      play = reply.bestPlay();
    }
  }
}
