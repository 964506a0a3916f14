package dev.rackql.internal.games;

import static dev.rackql.internal.output.Cells.html;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.notation.TileText;

/** Boards as SVG, for a page that styles them. A square is one unit. */
final class BoardDrawing {
  private BoardDrawing() {}

  /** The empty board, which the page holds once. */
  static String squares(Layout layout) {
    var svg = new StringBuilder("<g id=\"squares\">");
    for (int row = 0; row < layout.rows(); row++) {
      svg.append(text("label", -0.5, row + 0.5, row + 1));
      for (int column = 0; column < layout.columns(); column++) {
        char premium = layout.premium(row, column);
        String style =
            premium == '.'
                ? "plain"
                : Character.toLowerCase(premium) + (Character.isUpperCase(premium) ? "w" : "l");
        svg.append(row == 0 ? text("label", column + 0.5, -0.4, (char) ('A' + column)) : "")
            .append(rect(style, row, column));
      }
    }
    return svg + "</g>";
  }

  /** The tiles of a board, which the page holds once under this id. */
  static String tiles(Board board, String id) {
    return "<g id=\"" + id + "\">" + added(new Board(board.equipment()), board, "tile") + "</g>";
  }

  /** A move, in a style of its own, on the tiles of that id. */
  static String with(Board board, String id, Move move, String style, String label) {
    Board after = board.copy();
    after.place(move.play());
    return "<svg class=\"board\" role=\"img\" aria-label=\"%s\" viewBox=\"-1 -1 %s %s\"><use href=\"#squares\"/><use href=\"#%s\"/>%s</svg>"
        .formatted(
            html(label),
            board.layout().columns() + 1,
            board.layout().rows() + 1,
            id,
            added(board, after, style));
  }

  private static String added(Board before, Board after, String style) {
    var svg = new StringBuilder();
    for (int row = 0; row < after.layout().rows(); row++) {
      for (int column = 0; column < after.layout().columns(); column++) {
        int tile = after.tile(row, column);
        if (tile != Board.EMPTY && before.tile(row, column) == Board.EMPTY) {
          String face = TileText.plain(after.tileSet(), tile);
          svg.append(rect(style, row, column))
              .append(
                  text(
                      (Plays.isBlank(tile) ? "blank" : "face") + (face.length() > 1 ? " wide" : ""),
                      column + 0.5,
                      row + 0.5,
                      face));
        }
      }
    }
    return svg.toString();
  }

  private static String rect(String style, int row, int column) {
    return "<rect class=\"%s\" x=\"%s\" y=\"%s\" width=\"1\" height=\"1\"/>"
        .formatted(style, column, row);
  }

  private static String text(String style, double x, double y, Object text) {
    return "<text class=\"%s\" x=\"%s\" y=\"%s\">%s</text>".formatted(style, x, y, html(text));
  }
}
