package dev.rackql.internal.web;

import dev.rackql.internal.Choices;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.GameRecord;
import dev.rackql.internal.engine.notation.MoveText;
import dev.rackql.internal.engine.notation.Stated;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The game's things as the page takes them. The types of {@code board/position.js} match. */
final class PageJson {
  private PageJson() {}

  static List<?> tiles(TileSet set) {
    return set.tiles().stream()
        .map(
            tile ->
                Map.of(
                    "tile", tile.text(),
                    "capital", set.upper(tile.text()),
                    "score", tile.value(),
                    "count", tile.count()))
        .toList();
  }

  /**
   * Racks and scores go by seat, so that they keep their places as the turn passes.
   *
   * @param before the board before the last move
   */
  static Map<String, Object> position(Position position, int seat, Board before) {
    return Map.of(
        "kit", equipment(position.board()),
        "squares", squares(position.board()),
        "racks", bySeat(seat, rack(position.rack()), rack(position.opponentRack())),
        "scores", bySeat(seat, position.score(), position.opponentScore()),
        "seat", seat,
        "scoreless", position.scorelessTurns(),
        "exchanged", position.clues().exchanged(),
        "last",
            position.board().placedSince(before).stream()
                .map(tile -> square(tile.row(), tile.column()))
                .toList());
  }

  private static <T> List<T> bySeat(int seat, T own, T other) {
    return seat == 0 ? List.of(own, other) : List.of(other, own);
  }

  private static Map<String, Object> equipment(Board board) {
    Layout layout = board.layout();
    return Map.of(
        "board", layout.name(),
        "premiums", layout.premiums(),
        "start", square(layout.start().row(), layout.start().column()),
        "tiles", tiles(board.tileSet()),
        "blanks", board.tileSet().blanks(),
        "operations", Stated.operations(board.equipment()));
  }

  private static Map<String, Integer> square(int row, int column) {
    return Map.of("row", row, "column", column);
  }

  private static List<List<String>> squares(Board board) {
    return IntStream.range(0, board.layout().rows())
        .mapToObj(
            row ->
                IntStream.range(0, board.layout().columns())
                    .map(column -> board.tile(row, column))
                    .mapToObj(
                        tile -> tile == Board.EMPTY ? "" : TileText.plain(board.tileSet(), tile))
                    .toList())
        .toList();
  }

  private static List<String> rack(Rack rack) {
    TileSet set = rack.tileSet();
    byte[] tiles = rack.sorted();
    return IntStream.range(0, tiles.length)
        .mapToObj(i -> tiles[i] == set.blank() ? "?" : TileText.plain(set, tiles[i]))
        .toList();
  }

  static Map<String, Object> scored(Board board, Move move) {
    return Map.of("move", MoveText.of(board, move), "score", move.score());
  }

  static Map<String, Object> turn(
      int seat, GameRecord.Kind kind, String move, int score, int total) {
    return Map.of(
        "seat", seat, "kind", Choices.name(kind), "move", move, "score", score, "total", total);
  }
}
