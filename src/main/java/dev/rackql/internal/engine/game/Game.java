package dev.rackql.internal.engine.game;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.dawg.Dawg;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Clues;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.HouseRules;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Rules;
import dev.rackql.internal.engine.movegen.CrossChecks;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A game of two under way: turns, draws, and how it ends. Seats are 0 and 1. For one thread. */
public final class Game {

  /** Where exchanges do not end a game, so many turns without a play do, or it might never end. */
  private static final int MOST_IDLE = 20;

  private final CrossChecks checks;
  private final Bag bag;
  private final Rack[] racks = new Rack[2];
  private final Rack[] leaves = new Rack[2];
  private final Clues[] clues = new Clues[2];
  private final int[] scores = new int[2];
  private final int[] adjustments = new int[2];
  private int seat;
  private int scoreless;
  private int idle;
  private int lastTurns;
  private boolean over;

  /** A new game, whose draws follow from the seed and the moves. */
  public Game(Equipment equipment, Dawg lexicon, long seed) {
    this(Position.of(new Board(equipment)), lexicon, seed);
  }

  /** Starts from any position, whose player takes seat 0. Both racks are filled from the bag. */
  public Game(Position start, Dawg lexicon, long seed) {
    this(new CrossChecks(start.board(), lexicon), start, Workers.random(seed, 0));
    if (start.tileSet().bag().size() < 2 * TileSet.RACK_SIZE) {
      throw new BadInputException(
          "A game needs a set of at least " + 2 * TileSet.RACK_SIZE + " tiles.");
    }
    racks[0] = racks[0].plus(bag.draw(TileSet.RACK_SIZE - racks[0].size()));
  }

  /** Deals the unseen tiles at random, for a simulation. Plays are placed on {@code checks}. */
  public Game(CrossChecks checks, Position position, SplittableRandom random) {
    this.checks = checks;
    bag = new Bag(position.unseen().minus(position.opponentRack()), random);
    racks[0] = position.rack();
    racks[1] =
        position.opponentRack().plus(bag.draw(TileSet.RACK_SIZE - position.opponentRack().size()));
    clues[0] = Clues.none(position.tileSet());
    clues[1] = position.clues();
    leaves[0] = position.rack();
    leaves[1] = position.opponentRack();
    scores[0] = position.score();
    scores[1] = position.opponentScore();
    scoreless = position.scorelessTurns();
    lastTurns = Math.min(EndRule.TURNS, position.turnsLeft());
  }

  /** All that a player may know: not the other's rack, nor the bag's order. */
  public Position view(int player) {
    return view(player, checks.board().copy());
  }

  /** The mover's view without a copy of the board, so it is valid only until the next move. */
  public Position liveView() {
    return view(seat, checks.board());
  }

  private Position view(int player, Board board) {
    return new Position(
        board,
        racks[player],
        Rack.of(racks[player].tileSet()),
        scores[player],
        scores[1 - player],
        scoreless,
        null,
        clues[1 - player],
        isInLastTurns() ? lastTurns : null);
  }

  /** The position after the last move, for its player, with the opponent's leave shown. */
  public Aftermath aftermath() {
    int moved = 1 - seat;
    Rack unseen = bag.contents().plus(racks[seat]).plus(racks[moved]).minus(leaves[moved]);
    return new Aftermath(checks, leaves[moved], leaves[seat], unseen);
  }

  public CrossChecks checks() {
    return checks;
  }

  private boolean isInLastTurns() {
    return !rules().end().countsRacks() && bag.size() == 0;
  }

  private HouseRules rules() {
    return checks.board().rules();
  }

  /** Whose turn it is. */
  public int seat() {
    return seat;
  }

  public Rack rack(int player) {
    return racks[player];
  }

  public int bagSize() {
    return bag.size();
  }

  public boolean isOver() {
    return over;
  }

  /** How far a player is ahead. */
  public int lead(int player) {
    return score(player) - score(1 - player);
  }

  /** A player's score, including the adjustment once the game is over. */
  public int score(int player) {
    return scores[player] + adjustments[player];
  }

  /** What the tiles left at the end add to a score, or take from it. */
  public int adjustment(int player) {
    return adjustments[player];
  }

  /** Refuses a move that the rules do not allow, and says why. */
  public void check(Move move) {
    checkTiles(move);
    if (move.isPlay()) {
      Rules.checkWords(checks.board(), move.play(), checks.dawg());
    }
  }

  /** The same, except that a play may form any words. */
  void checkTiles(Move move) {
    if (over) {
      throw new BadInputException("The game is over.");
    }
    if (move.isPlay()) {
      Rules.checkRack(move.tiles(), racks[seat]);
      Rules.checkPlace(checks.board(), move.play());
    } else if (move.tiles().size() > rules().mostExchanged(bag.size())
        && racks[seat].contains(move.tiles())) {
      throw BadInputException.of(
          "%s exchange needs %s tiles in the bag, and it holds %s.",
          bag.size() < rules().exchangeBag() ? "An" : "That",
          Math.max(rules().exchangeBag(), move.tiles().size()),
          bag.size());
    } else if (!racks[seat].contains(move.tiles())) {
      throw new BadInputException(
          "The rack lacks " + move.tiles().minus(racks[seat]).toUpperCase() + ".");
    }
  }

  /** Makes a move that is known to be legal. */
  public void make(Move move) {
    lastTurns -= isInLastTurns() ? 1 : 0;
    clues[seat] = clues[seat].after(checks.board(), move);
    checks.place(move.play());
    leaves[seat] = racks[seat].minus(move.tiles());
    racks[seat] = leaves[seat].plus(bag.draw(move.tiles().size()));
    if (move.isExchange()) {
      bag.putBack(move.tiles());
    }
    scores[seat] += move.score();
    scoreless = rules().isScoreless(move.score(), move.isExchange()) ? scoreless + 1 : 0;
    idle = move.isPlay() ? 0 : idle + 1;
    EndRule end = rules().end();
    boolean isOut = racks[seat].isEmpty() && end.countsRacks();
    over =
        isOut
            || lastTurns == 0
            || scoreless >= rules().scorelessTurns()
            || idle >= Math.max(MOST_IDLE, rules().scorelessTurns());
    if (over) {
      Arrays.setAll(adjustments, player -> -end.penalty(racks[player].score(), isOut));
      adjustments[seat] += isOut ? end.bonus(racks[1 - seat].score()) : 0;
    }
    seat = 1 - seat;
  }

  /**
   * Takes back the last play, whose player loses the turn. The bag is shuffled, so that what they
   * drew tells them nothing.
   *
   * @param before its player's view before the play
   */
  void withdraw(Move play, Position before) {
    seat = 1 - seat;
    checks.copyFrom(new CrossChecks(before.board(), checks.dawg()));
    bag.shuffleWith(racks[seat].minus(leaves[seat]));
    racks[seat] = before.rack();
    scores[seat] = before.score();
    scoreless = before.scorelessTurns();
    lastTurns = requireNonNullElse(before.lastTurns(), EndRule.TURNS);
    Arrays.fill(adjustments, 0);
    make(Move.pass(before.tileSet()));
    clues[1 - seat] = clues[1 - seat].afterWithdrawal(play.tiles());
  }

  void addPoints(int player, int points) {
    scores[player] += points;
  }
}
