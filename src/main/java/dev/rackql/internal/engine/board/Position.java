package dev.rackql.internal.engine.board;

import static java.util.Objects.requireNonNullElse;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as the player to move sees it. Nothing changes its board.
 *
 * @param opponentRack as much of the opponent's rack as is known
 * @param scorelessTurns how many turns in a row have scored nothing
 * @param tilesHeld how many are on the rack, where a record has counted them and may show fewer
 * @param lastTurns how many of the {@link EndRule#LAST_TURNS} are still to be taken, if that is
 *     known
 */
public record Position(
    Board board,
    Rack rack,
    Rack opponentRack,
    int score,
    int opponentScore,
    int scorelessTurns,
    @Nullable Integer tilesHeld,
    Clues clues,
    @Nullable Integer lastTurns) {
  public Position(
      Board board, Rack rack, Rack opponentRack, int score, int opponentScore, int scorelessTurns) {
    this(
        board,
        rack,
        opponentRack,
        score,
        opponentScore,
        scorelessTurns,
        null,
        Clues.none(board.tileSet()),
        null);
  }

  public static Position of(Board board) {
    Rack none = Rack.of(board.tileSet());
    return new Position(board, none, none, 0, 0, 0);
  }

  /** Replaces the rack. If the set lacks the tiles for both, the opponent's is forgotten. */
  public Position withRack(Rack tiles) {
    boolean fits = tileSet().bag().minus(board.played()).contains(tiles.plus(opponentRack));
    Rack theirs = fits ? opponentRack : Rack.of(tileSet());
    return new Position(
        board, tiles, theirs, score, opponentScore, scorelessTurns, tilesHeld, clues, lastTurns);
  }

  public Position with(Clues told) {
    return new Position(
        board,
        rack,
        opponentRack,
        score,
        opponentScore,
        scorelessTurns,
        tilesHeld,
        told,
        lastTurns);
  }

  public Position withOpponentRack(Rack tiles) {
    return new Position(
        board, rack, tiles, score, opponentScore, scorelessTurns, tilesHeld, clues, lastTurns);
  }

  /** The tiles that the opponent is known to hold, from the position or from a withdrawn phony. */
  public Rack opponentTiles() {
    Rack known = opponentRack.union(clues.shown()).shared(unseen());
    return known.size() > TileSet.RACK_SIZE ? opponentRack : known;
  }

  public TileSet tileSet() {
    return board.tileSet();
  }

  /** The tiles in the bag, on the opponent's rack, and on any unknown part of the player's. */
  public Rack unseen() {
    return tileSet().bag().minus(board.played()).minus(rack);
  }

  public int bagSize() {
    int unknown = tilesHeld == null ? 0 : tilesHeld - rack.size();
    return Math.max(0, unseen().size() - unknown - TileSet.RACK_SIZE);
  }

  /** How many tiles the player has, whether or not the rack shows them all. */
  public int rackSize() {
    return requireNonNullElse(tilesHeld, bagSize() > 0 ? TileSet.RACK_SIZE : rack.size());
  }

  /** Whether the opponent has gone out, or under {@link EndRule#LAST_TURNS} has had the last. */
  public boolean isOver() {
    return board.rules().end().countsRacks()
        ? unseen().size() + rack.size() <= rackSize()
        : turnsLeft() == 0;
  }

  /** Whether the bag is empty, and the game therefore has only its last turns to go. */
  public boolean isInLastTurns() {
    return !board.rules().end().countsRacks() && bagSize() == 0;
  }

  /**
   * How many turns the game has left, this one included. It is the largest int if nothing fixes
   * that.
   */
  public int turnsLeft() {
    if (!isInLastTurns()) {
      return Integer.MAX_VALUE;
    }
    return requireNonNullElse(lastTurns, showsLastTurn() ? 1 : EndRule.TURNS);
  }

  /** The first of the last turns is made from a full rack, in reply to a play that drew tiles. */
  private boolean showsLastTurn() {
    Clues.Word reply = clues.play();
    return rackSize() < TileSet.RACK_SIZE
        || scorelessTurns > 0
        || unseen().isEmpty()
        || (reply != null
            && Integer.bitCount(reply.laid() | reply.perhaps()) + unseen().size()
                == TileSet.RACK_SIZE);
  }

  /** Whether it could be either of the last turns, and is taken for the first. */
  public boolean isLastTurnInDoubt() {
    return lastTurns == null
        && turnsLeft() == EndRule.TURNS
        && unseen().size() < TileSet.RACK_SIZE
        && clues.play() == null;
  }

  /**
   * The position if the opponent's last play is challenged off.
   *
   * @param before the position in which they made it, from either side
   */
  public Position withdrawing(Move play, Position before) {
    return new Position(
        before.board,
        rack,
        Rack.of(tileSet()),
        score,
        opponentScore - play.score(),
        before.scorelessTurns + 1,
        tilesHeld,
        Clues.none(tileSet()).afterWithdrawal(play.tiles()),
        before.isInLastTurns() ? lastTurns : null);
  }

  public Position withLastTurns(@Nullable Integer left) {
    return new Position(
        board, rack, opponentRack, score, opponentScore, scorelessTurns, tilesHeld, clues, left);
  }

  public boolean isRackWhole() {
    return rack.size() == rackSize();
  }

  public int spread() {
    return score - opponentScore;
  }

  /** Refuses a position that its tile set could not make. */
  public Position checked() {
    checkSize("The rack", rack);
    checkSize("The opponent's rack", opponentRack);
    Rack surplus = board.played().plus(rack).plus(opponentRack).minus(tileSet().bag());
    if (!surplus.isEmpty()) {
      int tile = surplus.sorted()[0];
      String name =
          tile == tileSet().blank()
              ? "blanks (lower-case letters)"
              : tileSet().upper(tileSet().symbol(tile)) + " tiles";
      throw BadInputException.of(
          "Too many %s: the %s set has %s, and they are on %s.",
          name, tileSet().name(), tileSet().bag().count(tile), String.join(", ", placesOf(tile)));
    }
    return this;
  }

  private static void checkSize(String name, Rack rack) {
    if (rack.size() > TileSet.RACK_SIZE) {
      throw new BadInputException(
          name + " has " + rack.size() + " tiles; " + TileSet.RACK_SIZE + " is the most.");
    }
  }

  private List<String> placesOf(int tile) {
    List<String> places = new ArrayList<>();
    for (int index = 0; board.layout().isAcross(index) && places.size() < 16; index++) {
      if (board.hasTile(index) && Plays.onRack(tileSet(), board.tile(index)) == tile) {
        places.add(board.layout().square(index).place());
      }
    }
    if (rack.count(tile) > 0) {
      places.add("the rack (" + rack.count(tile) + ")");
    }
    if (opponentRack.count(tile) > 0) {
      places.add("the opponent's rack (" + opponentRack.count(tile) + ")");
    }
    return places;
  }
}
