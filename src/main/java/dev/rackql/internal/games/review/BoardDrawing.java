package dev.rackql.internal.games.review;

import static dev.rackql.internal.output.Cells.html;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Move;
import dev.rackql.internal.engine.board.Plays;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.tiles.TileSet;
import java.util.List;

/** Draws boards as SVG, for a page that styles them. A square is one unit wide. */
public final class BoardDrawing {
  private BoardDrawing() {}

  /** Draws the empty board, which the page defines once and then refers to. */
  public static String squares(Layout layout) {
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

  /** Draws the tiles of a board, which the page defines once under this id. */
  public static String tiles(Board board, String id) {
    return "<g id=\"" + id + "\">" + draw(board.placed(), board.tileSet(), "tile") + "</g>";
  }

  /** Draws a move in its own style, on top of the tiles that have this id. */
  public static String with(Board board, String id, Move move, String style, String label) {
    return "<svg class=\"board\" role=\"img\" aria-label=\"%s\" viewBox=\"-1 -1 %s %s\"><use href=\"#squares\"/><use href=\"#%s\"/>%s</svg>"
        .formatted(
            html(label),
            board.layout().columns() + 1,
            board.layout().rows() + 1,
            id,
            draw(board.placedBy(move.play()), board.tileSet(), style));
  }

  private static String draw(List<Board.Placed> tiles, TileSet set, String style) {
    var svg = new StringBuilder();
    for (Board.Placed each : tiles) {
      String face = TileText.plain(set, each.tile());
      String letters =
          (Plays.isBlank(each.tile()) ? "blank" : "face") + (face.length() > 1 ? " wide" : "");
      svg.append(rect(style, each.row(), each.column()))
          .append(text(letters, each.column() + 0.5, each.row() + 0.5, face));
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
