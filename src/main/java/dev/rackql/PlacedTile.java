package dev.rackql;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.tiles.TileSet;
import org.jspecify.annotations.Nullable;

/** A tile on a board. Immutable. */
public final class PlacedTile {
  private final int row;
  private final int column;
  private final String letter;
  private final boolean blank;

  PlacedTile(Board.Placed placed, TileSet set) {
    this.row = placed.row();
    this.column = placed.column();
    this.letter = TileText.plain(set, Plays.letter(placed.tile()));
    this.blank = Plays.isBlank(placed.tile());
  }

  /** From 0 at the top. */
  public int row() {
    return row;
  }

  /** From 0 at the left. */
  public int column() {
    return column;
  }

  /** What it shows, in capitals. A digraph has more than one. */
  public String letter() {
    return letter;
  }

  /** Whether it is a blank that stands for its letter. */
  public boolean isBlank() {
    return blank;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlacedTile tile && toString().equals(tile.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Such as {@code H8 Q}, or for a blank {@code H8 ?Q}. */
  @Override
  public String toString() {
    return new Square(row, column, false).place() + (blank ? " ?" : " ") + letter;
  }
}
