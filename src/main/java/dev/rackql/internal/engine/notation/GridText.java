package dev.rackql.internal.engine.notation;

import dev.rackql.internal.BadInputException;
import dev.rackql.internal.Limits;
import dev.rackql.internal.Message;
import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Equipment;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.board.Square;
import dev.rackql.internal.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board as people type it: a line a row, with or without spaces, labels and borders. */
public final class GridText {
  private static final String EMPTY_MARKS = ".-_·*";
  private static final String COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern RACK = Pattern.compile("(?i)\\W*rack\\h*[:=\\h]\\h*(.*?)[\",;]*");
  private static final Pattern FILLER = Pattern.compile("[\\h|│,;\"]");
  private static final Pattern BORDER = Pattern.compile("[-+=_─-╿\\h|]+");

  private GridText() {}

  public static Position parse(String text, Outfitter outfitter) {
    String rack = "";
    List<String> lines = new ArrayList<>();
    // Word processors make one character of three dots.
    for (String line : text.replace("…", "...").lines().toList()) {
      Matcher rackLine = RACK.matcher(line);
      if (line.length() > Limits.PATTERN_CHARS) {
        throw new BadInputException("This is no CGP line, GCG game or grid: a line is too long.");
      }
      if (!line.contains("..") && !line.contains(". ") && rackLine.matches()) {
        rack = rackLine.group(1);
      } else if (!line.isBlank() && !line.strip().startsWith("#") && !isColumnLabels(line)) {
        lines.add(line);
      }
    }
    List<String> rows = withoutFrame(lines, outfitter);
    Equipment equipment = outfitter.equip(Stated.ofRows(rows.size()));
    Layout layout = equipment.layout();
    checkRows(layout, rows.size());
    var board = new Board(equipment);
    // Blanks are few, so a grid without a capital has none.
    boolean allSmall = rows.stream().allMatch(row -> row.equals(row.toLowerCase(Locale.ROOT)));
    for (int row = 0; row < rows.size(); row++) {
      fillRow(
          board,
          row,
          squares(
              allSmall ? equipment.tiles().upper(rows.get(row)) : rows.get(row), layout.columns()));
    }
    return Position.of(board).withRack(Rack.parse(equipment.tiles(), rack)).checked();
  }

  private static boolean isColumnLabels(String line) {
    String bare = FILLER.matcher(line).replaceAll("").toUpperCase(Locale.ROOT);
    return bare.length() >= 3 && (COLUMNS.startsWith(bare) || bare.matches("0?10?20?3\\d*"));
  }

  /**
   * A rule of dashes may be a border or an empty row, so lines are dropped only while there are too
   * many.
   */
  private static List<String> withoutFrame(List<String> lines, Outfitter outfitter) {
    Layout layout =
        outfitter.equip(Stated.ofRows(lines.size() >= 21 && lines.size() < 30 ? 21 : 15)).layout();
    List<String> rows = new ArrayList<>(lines);
    Predicate<String> misfit = line -> squares(line, layout.columns()).size() != layout.columns();
    if (rows.size() > layout.rows()) {
      rows.removeIf(
          line -> BORDER.matcher(line).matches() && (misfit.test(line) || line.contains("+")));
    }
    while (rows.size() > layout.rows()
        && (misfit.test(rows.get(0)) || !squares(rows.get(0), layout.columns()).contains(""))) {
      rows.remove(0);
    }
    if (rows.size() == layout.rows() + 2
        && BORDER.matcher(rows.get(0)).matches()
        && rows.get(0).equals(rows.get(rows.size() - 1))) {
      return rows.subList(1, rows.size() - 1);
    }
    return rows;
  }

  private static List<String> squares(String line, int columns) {
    // A spreadsheet leaves its empty cells empty.
    List<String> cells = List.of(line.replaceFirst("^\\d+[,;\t]", "").split("[,;\t]", -1));
    List<String> parts =
        cells.size() == columns
            ? cells.stream().map(cell -> FILLER.matcher(cell).replaceAll("")).toList()
            : TileText.split(
                FILLER
                    .matcher(line)
                    .replaceAll("")
                    .replaceFirst("^\\d+[:)]?", "")
                    .replaceFirst("\\d+$", ""));
    boolean labelHasPoint = parts.size() == columns + 1 && line.matches("\\h*\\d+\\.\\h.*");
    return parts.stream()
        .skip(labelHasPoint ? 1 : 0)
        .map(part -> EMPTY_MARKS.contains(part) ? "" : part)
        .toList();
  }

  static void checkRows(Layout layout, int rows) {
    if (rows != layout.rows()) {
      throw BadInputException.of(
          "The position has %s rows, and the %s board has %s. %s",
          rows,
          layout.name(),
          layout.rows(),
          rows == 1
              ? "A line holds a whole position as CGP; a grid goes in a file."
              : Message.of(
                  "Give every row, with a dot for each empty square, and the rack after 'Rack:'[ or"
                      + " with {rack}]."));
    }
  }

  static void fillRow(Board board, int row, List<String> squares) {
    Layout layout = board.layout();
    if (squares.size() != layout.columns()) {
      throw BadInputException.of(
          "Row %s has %s squares, and the %s board has %s.",
          row + 1, squares.size(), layout.name(), layout.columns());
    }
    for (int column = 0; column < squares.size(); column++) {
      try {
        if (!squares.get(column).isEmpty()) {
          board.set(
              layout.index(row, column, true),
              TileText.parse(board.tileSet(), squares.get(column)));
        }
      } catch (BadInputException e) {
        throw e.at("Row " + (row + 1) + ", square " + new Square(row, column, true).place());
      }
    }
  }
}
