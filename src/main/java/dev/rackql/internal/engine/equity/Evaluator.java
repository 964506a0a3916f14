package dev.rackql.internal.engine.equity;

import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.game.Game;
import dev.rackql.internal.engine.game.Hashes;
import dev.rackql.internal.engine.movegen.BestPlaySink;
import dev.rackql.internal.engine.movegen.BestPlays;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.engine.movegen.Generator;
import dev.rackql.internal.engine.movegen.RackSlots;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks moves by equity: the score, plus the worth of the tiles kept. For one thread, and for
 * boards of one layout and lexicon.
 */
public final class Evaluator {
  /** With the bag empty, not going out costs twice the tiles kept, plus this for the lost turn. */
  private static final int TEMPO = 10;

  private final Leaves leaves;
  private final EndRule end;
  private final Generator generator;
  private final RackSlots slots;
  private final int[] keptValues = new int[RackSlots.SUBSETS];
  private final Best best = new Best();
  private final Shortlist shortlist = new Shortlist(keptValues);
  private @Nullable BestPlays bestPlays;

  public Evaluator(CrossChecks like, Leaves leaves) {
    this.leaves = leaves;
    this.end = like.board().rules().end();
    this.generator = new Generator(like);
    this.slots = new RackSlots(like.board().tileSet());
  }

  /** For games that start on an empty board. */
  public Evaluator(Equipment equipment, Dawg lexicon, Leaves leaves) {
    this(new CrossChecks(new Board(equipment), lexicon), leaves);
  }

  /** It is made on first use, as listing every play does not need the table of alphagrams. */
  private BestPlays bestPlays(CrossChecks like) {
    if (bestPlays == null) {
      bestPlays = new BestPlays(like, slots, keptValues);
    }
    return bestPlays;
  }

  /** {@code opponentValue}, the face value of their rack, matters once the bag is empty. */
  private void takeRack(Rack rack, int bagSize, int opponentValue) {
    slots.fill(rack.counts());
    if (bagSize > 0) {
      leaves.fill(slots, keptValues);
    } else {
      for (int kept = 1; kept <= slots.all(); kept++) {
        keptValues[kept] = notOut(end, slots.score(kept)) * Leaves.POINT;
      }
      keptValues[0] = end.swing(opponentValue) * Leaves.POINT;
    }
  }

  /** What it is worth, in points, to keep tiles of this face value when the bag is empty. */
  public static int notOut(EndRule end, int faceValue) {
    return end.countsRacks() ? -(end.swing(faceValue) + TEMPO) : 0;
  }

  /** What the tiles that a move keeps add to its equity, in hundredths of a point. */
  public static int leaveValue(Leaves leaves, Position position, Move move) {
    Rack kept = position.rack().minus(move.tiles());
    if (position.bagSize() > 0) {
      return kept.size() < TileSet.RACK_SIZE ? leaves.value(kept) : 0;
    }
    EndRule end = position.board().rules().end();
    return Leaves.POINT
        * (kept.isEmpty() ? end.swing(position.unseen().score()) : notOut(end, kept.score()));
  }

  /** Returns the size of the bag, which a position has to count. */
  private int takeRack(Position position) {
    int bagSize = position.bagSize();
    takeRack(position.rack(), bagSize, bagSize > 0 ? 0 : position.unseen().score());
    return bagSize;
  }

  /** Every play, in no order. */
  public List<Candidate> plays(CrossChecks checks, Position position) {
    takeRack(position);
    Rack[] kept = new Rack[RackSlots.SUBSETS];
    Rack[] used = new Rack[RackSlots.SUBSETS];
    for (int subset = 0; subset <= slots.all(); subset++) {
      kept[subset] = used[slots.all() ^ subset] = slots.rack(subset);
    }
    List<Candidate> plays = new ArrayList<>();
    generator.generate(
        checks,
        slots,
        slots.all(),
        (play, score, left) ->
            plays.add(
                new Candidate(
                    new Move(play, used[left], score),
                    kept[left],
                    score * Leaves.POINT + keptValues[left])));
    return plays;
  }

  /** Every play and exchange, best first, and last the pass. */
  public List<Candidate> moves(CrossChecks checks, Position position) {
    List<Candidate> moves = plays(checks, position);
    int most = checks.board().rules().mostExchanged(position.bagSize());
    IntStream.range(0, slots.all())
        .filter(kept -> exchanged(kept) <= most)
        .mapToObj(this::exchange)
        .distinct()
        .forEach(moves::add);
    moves.sort(Comparator.comparingInt(Candidate::equity).reversed());
    moves.add(pass(position));
    return moves;
  }

  private Candidate pass(Position position) {
    return new Candidate(Move.pass(position.tileSet()), position.rack(), keptValues[slots.all()]);
  }

  private int exchanged(int kept) {
    return slots.size() - Integer.bitCount(kept);
  }

  private Candidate exchange(int kept) {
    return candidate(Plays.PASS, 0, kept);
  }

  private Candidate candidate(long play, int score, int kept) {
    var move = new Move(play, slots.rack(slots.all() ^ kept), score);
    return new Candidate(move, slots.rack(kept), score * Leaves.POINT + keptValues[kept]);
  }

  /** The equity of any move from the rack, legal or not. */
  public int equity(Position position, Move move) {
    takeRack(position);
    Rack leave = position.rack().minus(move.tiles());
    return move.score() * Leaves.POINT
        + IntStream.rangeClosed(0, slots.all())
            .filter(kept -> slots.rack(kept).equals(leave))
            .map(kept -> keptValues[kept])
            .findFirst()
            .orElseThrow();
  }

  /** The move with the best equity. */
  public Candidate best(CrossChecks checks, Rack rack, int bagSize, int opponentValue) {
    takeRack(rack, bagSize, opponentValue);
    return search(checks, bagSize, 1, 0);
  }

  /** The best move for the player to move in a game. */
  public Candidate best(Game game) {
    int seat = game.seat();
    return best(game.checks(), game.rack(seat), game.bagSize(), game.rack(1 - seat).score());
  }

  /** Up to {@code most} moves, best first, that are {@code within} some points of the best. */
  public List<Candidate> leading(CrossChecks checks, Position position, int most, int within) {
    takeRack(position);
    shortlist.reset(most, within * Leaves.POINT);
    int exchangeable = checks.board().rules().mostExchanged(position.bagSize());
    for (int kept = 0; exchangeable > 0 && kept < slots.all(); kept++) {
      if (exchanged(kept) <= exchangeable && slots.isFirstOfItsKind(kept)) {
        shortlist.accept(Plays.PASS, 0, kept);
      }
    }
    bestPlays(checks).search(checks, shortlist);
    List<Candidate> moves = new ArrayList<>();
    shortlist.forEach((play, score, kept) -> moves.add(candidate(play, score, kept)));
    return moves.isEmpty() ? List.of(pass(position)) : moves;
  }

  /** The best move, with ties broken at random so that no word is favoured over its anagrams. */
  public Candidate bestWithRandomTies(CrossChecks checks, Position position, long seed) {
    takeRack(position);
    best.tieSeed = seed | 1;
    try {
      return search(checks, position.bagSize(), 1, 0);
    } finally {
      best.tieSeed = 0;
    }
  }

  /** The best of a random share of the moves. */
  public Candidate best(CrossChecks checks, Position position, double share, long seed) {
    return search(checks, takeRack(position), share, seed);
  }

  /** The play with the highest score, and of those the one with the most tiles. */
  public Candidate greediest(CrossChecks checks, Position position) {
    slots.fill(position.rack().counts());
    Arrays.setAll(keptValues, kept -> -Integer.bitCount(kept));
    return search(checks, position.bagSize(), 1, 0);
  }

  private Candidate search(CrossChecks checks, int bagSize, double share, long seed) {
    best.reset(share, seed);
    bestPlays(checks).search(checks, best);
    int exchange = -1;
    int equity = best.equity;
    int most = checks.board().rules().mostExchanged(bagSize);
    for (int kept = 0; most > 0 && kept < slots.all(); kept++) {
      if (keptValues[kept] > equity && exchanged(kept) <= most && best.considers(kept)) {
        equity = keptValues[kept];
        exchange = kept;
      }
    }
    if (exchange >= 0) {
      return exchange(exchange);
    }
    Move move = Move.of(checks.board(), best.play);
    return move.isPlay()
        ? new Candidate(move, slots.rack(best.kept), equity)
        : new Candidate(move, slots.rack(slots.all()), 0);
  }

  /** Keeps the best play. Ties go by the play's bits, so the order of generation is irrelevant. */
  private final class Best implements BestPlaySink {
    long play;
    int kept;
    int equity;
    long tieSeed;
    private long threshold;
    private long seed;

    void reset(double share, long newSeed) {
      play = Plays.PASS;
      equity = Integer.MIN_VALUE;
      threshold = (long) (share * (1L << 32));
      seed = newSeed;
    }

    private boolean winsTie(long found) {
      return tieSeed == 0 ? found < play : Hashes.mix(found + tieSeed) < Hashes.mix(play + tieSeed);
    }

    /** Whether the move is in the random share. The answer is fixed for one move and seed. */
    boolean considers(long move) {
      return Hashes.mix(move + seed) >>> 32 < threshold;
    }

    @Override
    public int equityToBeat() {
      return equity;
    }

    @Override
    public void accept(long found, int score, int left) {
      int value = score * Leaves.POINT + keptValues[left];
      if ((value > equity || (value == equity && winsTie(found))) && considers(found)) {
        play = found;
        kept = left;
        equity = value;
      }
    }
  }
}
