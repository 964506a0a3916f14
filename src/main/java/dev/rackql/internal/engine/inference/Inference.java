package dev.rackql.internal.engine.inference;

import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.equity.Leaves;
import dev.rackql.internal.engine.game.Workers;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Samples the leaves that the opponent may have kept. It draws racks at random, and is likelier to
 * accept one if their last move would have given up little equity with it. For one thread.
 */
public final class Inference {
  /** The mean equity that a good player gives up for position, and that a careless one loses. */
  private static final double USUAL_LOSS = 2;

  private static final double CARELESS_LOSS = 10;
  private static final double CARELESS_SHARE = 0.04;

  /** Any leave is accepted this often, so a move that is bad with every leave reveals nothing. */
  private static final double ALWAYS_ACCEPTED_SHARE = 0.002;

  /**
   * A rack is not a random draw, as good tiles are kept from turn to turn. So a leave is e times
   * likelier for each 30 points that it is worth, up to a worth of 30.
   */
  private static final double POINTS_A_FACTOR_OF_E = 30;

  private static final double BEST_LEAVE_POINTS = 30;

  /** More leaves than these would tell no more. */
  public static final int PLENTY = 1000;

  /** A sample smaller than this would be mere luck. */
  private static final int FEWEST = 12;

  private static final int TRIES_A_LEAVE = 150;

  private final Position position;
  private final Leaves leaves;
  private final Rack known;
  private final byte[] pool;
  private final int played;
  private final int bagSize;
  private final List<LastMove> lastMoves;
  private final RackSlots slots;
  private final int[] values = new int[RackSlots.SUBSETS];

  /** One move that the opponent may have made. The play is null for an exchange. */
  private record LastMove(@Nullable Move play, int moved, BetterPlays betterPlays) {}

  public Inference(Position position, CrossChecks checks, Leaves leaves) {
    this.position = position;
    this.leaves = leaves;
    this.known = position.opponentTiles();
    this.pool = position.unseen().minus(known).sorted();
    this.played = position.board().played().size();
    this.bagSize = position.bagSize();
    this.slots = new RackSlots(position.tileSet());
    this.lastMoves =
        lastMoves(position.clues(), checks).stream()
            .filter(each -> bagSize > 0 && each.moved + known.size() <= TileSet.RACK_SIZE)
            .toList();
  }

  private List<LastMove> lastMoves(Clues clues, CrossChecks checks) {
    Clues.Word word = clues.play();
    if (word == null) {
      return clues.exchanged() == 0
          ? List.of()
          : List.of(new LastMove(null, clues.exchanged(), new BetterPlays(checks, slots, values)));
    }
    List<LastMove> moves = new ArrayList<>();
    for (LastPlays.Reading each : LastPlays.of(checks, word)) {
      var betterPlays = new BetterPlays(each.before(), slots, values);
      moves.add(new LastMove(each.move(), each.move().tiles().size(), betterPlays));
    }
    return moves;
  }

  /** Samples equally likely leaves: fewer if time runs out, and none if nothing is revealed. */
  public List<Rack> leaves(int wanted, long seed, BooleanSupplier isUp) {
    if (lastMoves.size() == 1 && lastMoves.get(0).moved == TileSet.RACK_SIZE) {
      return Collections.nCopies(wanted, known);
    }
    SplittableRandom random = Workers.random(seed, -1);
    List<Rack> accepted = new ArrayList<>();
    int tries = lastMoves.isEmpty() ? 0 : TRIES_A_LEAVE * wanted;
    while (tries-- > 0 && accepted.size() < wanted && !isUp.getAsBoolean()) {
      LastMove lastMove = lastMoves.get(random.nextInt(lastMoves.size()));
      Rack leave = tryOne(lastMove, random);
      if (leave != null) {
        accepted.add(leave);
      }
    }
    return accepted.size() < FEWEST ? List.of() : accepted;
  }

  private @Nullable Rack tryOne(LastMove lastMove, SplittableRandom random) {
    Move play = lastMove.play;
    Rack given = play == null ? known : known.plus(play.tiles());
    Rack rack = given.plus(draw(TileSet.RACK_SIZE - given.size(), random));
    slots.fill(rack.counts());
    leaves.fill(slots, values);
    int kept = play == null ? bestKept(lastMove.moved) : slots.after(slots.all(), play.play());
    double worth = (double) values[kept] / Leaves.POINT;
    boolean isFirstRack = played == (play == null ? 0 : lastMove.moved);
    if (!isFirstRack && BEST_LEAVE_POINTS - worth > POINTS_A_FACTOR_OF_E * exponential(random)) {
      return null;
    }
    double kind = random.nextDouble();
    double usual = kind < CARELESS_SHARE ? CARELESS_LOSS : USUAL_LOSS;
    double allowedLoss = usual * exponential(random);
    int bar =
        values[kept] + (int) (Leaves.POINT * ((play == null ? 0 : play.score()) + allowedLoss));
    boolean isAccepted =
        kind < ALWAYS_ACCEPTED_SHARE
            || !(hasExchangeAbove(bar, lastMove) || lastMove.betterPlays.exceed(bar, rack));
    return isAccepted ? slots.rack(kept).union(known) : null;
  }

  private static double exponential(SplittableRandom random) {
    return -StrictMath.log(1 - random.nextDouble());
  }

  private Rack draw(int count, SplittableRandom random) {
    byte[] drawn = new byte[count];
    for (int i = 0; i < count; i++) {
      int place = random.nextInt(i, pool.length);
      drawn[i] = pool[place];
      pool[place] = pool[i];
      pool[i] = drawn[i];
    }
    return Rack.of(position.tileSet(), drawn);
  }

  private int bestKept(int exchanged) {
    int best = slots.all() >> exchanged;
    for (int kept = 0; kept < slots.all(); kept++) {
      if (Integer.bitCount(kept) == TileSet.RACK_SIZE - exchanged && values[kept] > values[best]) {
        best = kept;
      }
    }
    return best;
  }

  private boolean hasExchangeAbove(int equity, LastMove lastMove) {
    int bagThen = bagSize + (lastMove.play == null ? 0 : lastMove.moved);
    int most = position.board().rules().mostExchanged(bagThen);
    for (int kept = 0; kept < slots.all(); kept++) {
      if (values[kept] > equity && TileSet.RACK_SIZE - Integer.bitCount(kept) <= most) {
        return true;
      }
    }
    return false;
  }
}
