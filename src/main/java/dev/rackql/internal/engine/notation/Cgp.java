package dev.rackql.internal.engine.notation;

import static dev.rackql.internal.BadInputException.quote;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Messages;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.EndRule;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.tiles.Rack;
import dev.rackql.internal.tiles.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Reads and writes CGP, a position on one line: board, racks, scores, scoreless turns, options. */
public final class Cgp {
  private static final Pattern SPACES = Pattern.compile("\\h+");

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,6}");

  private Cgp() {}

  /** Whether the text starts as a CGP board does: with rows between slashes. */
  public static boolean looksLike(String text) {
    String board = SPACES.split(withoutPrefix(text), 2)[0];
    return board.chars().filter(c -> c == '/').count() >= 2
        && board.chars().anyMatch(Character::isDigit)
        && board.indexOf('.') < 0;
  }

  private static String withoutPrefix(String text) {
    String line = text.strip();
    String bare =
        line.length() > 1 && line.startsWith("\"") && line.endsWith("\"")
            ? line.substring(1, line.length() - 1)
            : line;
    return bare.regionMatches(true, 0, "cgp ", 0, 4) ? bare.substring(4).strip() : bare;
  }

  private static String[] fields(String line) {
    return SPACES.split(withoutPrefix(line), 5);
  }

  public static Stated stated(String line) {
    String[] fields = fields(line);
    return Stated.of(fields.length > 4 ? fields[4] : "", fields[0].split("/", -1).length);
  }

  public static Position parse(String line, EquipmentResolver resolver) {
    return parse(line, resolver.equip(stated(line)));
  }

  /** The fields after the board may be left out. */
  public static Position parse(String line, Equipment equipment) {
    String[] fields = fields(line);
    String[] rows = fields[0].split("/", -1);
    var board = new Board(equipment);
    GridText.checkRows(board.layout(), rows.length);
    for (int row = 0; row < rows.length; row++) {
      GridText.fillRow(board, row, squares(rows[row]));
    }
    String[] racks = pair(fields, 1, "", "racks");
    String[] scores = pair(fields, 2, "0", "scores");
    int scoreless = fields.length > 3 ? number(fields[3], "count of scoreless turns") : 0;
    if (scoreless < 0) {
      throw new BadInputException("The count of scoreless turns cannot be negative.");
    }
    Stated stated = stated(line);
    boolean hidden = stated.operations().containsKey("oru");
    Integer lastTurns =
        stated
            .get(Stated.TURNS_LEFT)
            .map(given -> stated.number(Stated.TURNS_LEFT, 0, EndRule.TURNS, 0))
            .orElse(null);
    return new Position(
            board,
            Rack.parse(equipment.tiles(), racks[0]),
            Rack.parse(equipment.tiles(), hidden ? "" : racks[1]),
            number(scores[0], "score"),
            number(scores[1], "score"),
            scoreless)
        .withLastTurns(lastTurns)
        .checked();
  }

  /** Adds the opponent's last move to the position, if the line gives it. */
  public static Position withLastMove(Position position, String line, Messages messages) {
    String[] fields = fields(line);
    return fields.length > 4 ? LastMoveText.apply(position, fields[4], messages) : position;
  }

  /** A tile, or nothing, for each square of a row. */
  private static List<String> squares(String row) {
    List<String> squares = new ArrayList<>();
    int gap = 0;
    for (String part : TileText.split(row)) {
      if (part.length() == 1 && part.charAt(0) >= '0' && part.charAt(0) <= '9') {
        gap = Math.min(999, 10 * gap + part.charAt(0) - '0');
      } else if (squares.size() < 999) {
        squares.addAll(Collections.nCopies(gap, ""));
        squares.add(part);
        gap = 0;
      }
    }
    squares.addAll(Collections.nCopies(gap, ""));
    return squares;
  }

  private static String[] pair(String[] fields, int field, String absent, String what) {
    String[] both = field < fields.length ? fields[field].split("/", -1) : new String[] {absent};
    if (both.length > 2) {
      throw new BadInputException(
          "The position has " + both.length + " " + what + "; rackql plays games of two.");
    }
    return new String[] {both[0], both.length > 1 ? both[1] : absent};
  }

  private static int number(String field, String what) {
    String text = field.endsWith(";") ? field.substring(0, field.length() - 1) : field;
    if (!NUMBER.matcher(text).matches()) {
      throw BadInputException.of(
          "%s is no %s. CGP is: board rack/rack score/score 0", quote(field), what);
    }
    return Integer.parseInt(text);
  }

  public static String write(Position position) {
    Board board = position.board();
    Layout layout = board.layout();
    var rows = new StringJoiner("/");
    for (int row = 0; row < layout.rows(); row++) {
      var text = new StringBuilder();
      int gap = 0;
      for (int column = 0; column < layout.columns(); column++) {
        int tile = board.tile(row, column);
        if (tile == Board.EMPTY) {
          gap++;
        } else {
          text.append(gap > 0 ? gap : "").append(TileText.symbol(board.tileSet(), tile));
          gap = 0;
        }
      }
      rows.add(text.append(gap > 0 ? gap : ""));
    }
    // With the bag empty, a reader would take a part of the rack for the whole.
    boolean misleads = !position.isRackWhole() && position.unseen().size() <= TileSet.RACK_SIZE;
    String racks =
        (misleads ? "" : position.rack().toUpperCase())
            + "/"
            + position.opponentRack().toUpperCase();
    String scores = position.score() + "/" + position.opponentScore();
    return String.join(
            " ", rows.toString(), racks, scores, String.valueOf(position.scorelessTurns()))
        + Stated.operations(board.equipment())
        + (position.isInLastTurns()
            ? Stated.operation(Stated.TURNS_LEFT, position.turnsLeft())
            : "");
  }
}
