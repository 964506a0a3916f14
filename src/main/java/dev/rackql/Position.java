package dev.rackql;

import static dev.rackql.RackqlException.around;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.games.position.OpenPosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as the player to move sees it. Immutable, and of use after its database is closed. A move
 * is {@code 8D WORD} across, {@code D8 WORD} down, {@code exchange QV} or {@code pass}; among
 * capitals, a small letter is a blank. One that is not legal throws {@link RackqlException}, which
 * says why.
 */
public final class Position {
  private final OpenPosition open;

  Position(OpenPosition open) {
    this.open = open;
  }

  /** The known tiles of the rack, in capitals, with {@code ?} for a blank. */
  public String rack() {
    return open.position().rack().toUpperCase();
  }

  /** The same position with another rack. */
  public Position withRack(String rack) {
    return around(() -> new Position(open.withRack(rack)));
  }

  /** The score of the player to move. */
  public int score() {
    return open.position().score();
  }

  /** The score of the other player. */
  public int opponentScore() {
    return open.position().opponentScore();
  }

  /** The tiles on the board, row by row. */
  public List<PlacedTile> tiles() {
    return tiles(open.position().board().placed());
  }

  /** Every legal play, by score. */
  public List<Play> plays() {
    return around(() -> open.plays().toMaps().stream().map(Play::new).toList());
  }

  /** A move with its score, its leave and its equity. */
  public Play play(String move) {
    return around(() -> play(open.legal(move)));
  }

  Play play(Move move) {
    return new Play(open.row(move).toMaps().get(0));
  }

  /** The tiles that a play puts down, in the order of its word. */
  public List<PlacedTile> placedBy(Play play) {
    return around(
        () ->
            tiles(open.position().board().placedBy(open.legal(play.square(), play.word()).play())));
  }

  /**
   * The position after a move, for the other player. No tile is drawn, so give them a rack with
   * {@link #withRack}.
   */
  public Position after(String move) {
    return around(() -> new Position(open.after(open.legal(move))));
  }

  /** The position after one of this position's plays, for the other player. */
  public Position after(Play play) {
    return around(() -> new Position(open.after(open.legal(play.square(), play.word()))));
  }

  private List<PlacedTile> tiles(List<Board.Placed> placed) {
    return placed.stream().map(each -> new PlacedTile(each, open.position().tileSet())).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position && toString().equals(position.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** As a CGP line, which {@link Rackql#position} and {@link Rackql#analyze} read. */
  @Override
  public String toString() {
    return Cgp.write(open.position());
  }
}
