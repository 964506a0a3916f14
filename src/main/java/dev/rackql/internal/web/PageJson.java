package dev.rackql.internal.web;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The parts of a game as the page receives them. {@code board/position.js} has the same types. */
final class PageJson {
  private PageJson() {}

  record Tile(String tile, String capital, int score, int count) {}

  record Cell(int row, int column) {}

  record Turn(int seat, GameRecord.Kind kind, String move, int score, int total) {}

  /** The board and the tiles. The operations are what a line of CGP needs to name them. */
  record Kit(
      String board,
      List<String> premiums,
      Cell start,
      List<Tile> tiles,
      int blanks,
      String operations) {}

  /**
   * A position. Racks and scores are by seat, so that they keep their places as the turn passes.
   * Browsers have stored these fields, so their names must stay.
   *
   * @param last the squares of the last play
   */
  record Fields(
      Kit kit,
      List<List<String>> squares,
      List<List<String>> racks,
      List<Integer> scores,
      int seat,
      int scoreless,
      int exchanged,
      @Nullable Integer lastTurns,
      List<Cell> last) {}

  static List<Tile> tiles(TileSet set) {
    return set.tiles().stream()
        .map(tile -> new Tile(tile.text(), set.upper(tile.text()), tile.value(), tile.count()))
        .toList();
  }

  /** {@code before} is the board before the last move. */
  static Fields position(Position position, int seat, Board before) {
    Board board = position.board();
    Layout layout = board.layout();
    var start = new Cell(layout.start().row(), layout.start().column());
    TileSet set = board.tileSet();
    String operations = Stated.operations(board.equipment());
    return new Fields(
        new Kit(layout.fullName(), layout.premiums(), start, tiles(set), set.blanks(), operations),
        IntStream.range(0, layout.rows()).mapToObj(row -> letters(board, row)).toList(),
        bySeat(seat, rack(position.rack()), rack(position.opponentRack())),
        bySeat(seat, position.score(), position.opponentScore()),
        seat,
        position.scorelessTurns(),
        position.clues().exchanged(),
        position.isInLastTurns() ? position.turnsLeft() : null,
        board.placedSince(before).stream().map(at -> new Cell(at.row(), at.column())).toList());
  }

  private static <T> List<T> bySeat(int seat, T own, T other) {
    return seat == 0 ? List.of(own, other) : List.of(other, own);
  }

  private static List<String> letters(Board board, int row) {
    return IntStream.range(0, board.layout().columns())
        .map(column -> board.tile(row, column))
        .mapToObj(tile -> tile == Board.EMPTY ? "" : TileText.plain(board.tileSet(), tile))
        .toList();
  }

  static List<String> rack(Rack rack) {
    TileSet set = rack.tileSet();
    byte[] tiles = rack.sorted();
    return IntStream.range(0, tiles.length)
        .mapToObj(i -> tiles[i] == set.blank() ? "?" : TileText.plain(set, tiles[i]))
        .toList();
  }
}
