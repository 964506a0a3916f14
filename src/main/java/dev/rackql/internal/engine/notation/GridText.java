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
import java.util.Optional;
import java.util.regex.Pattern;

/** A board as people type it: a line a row, with or without spaces, labels and borders. */
public final class GridText {
  private static final Pattern RACK =
      Pattern.compile("(?i)\\W*rack\\h*[:=\\h,;][\\h,;\"]*(.*?)[\",;\\h]*");

  private GridText() {}

  /** The tiles of a line such as {@code Rack: AEINRST}. */
  static Optional<String> rackOn(String line) {
    return Optional.of(RACK.matcher(line))
        .filter(rack -> !line.contains("..") && !line.contains(". ") && rack.matches())
        .map(rack -> rack.group(1));
  }

  public static Position parse(String text, EquipmentResolver resolver) {
    String rack = "";
    List<String> lines = new ArrayList<>();
    // Word processors make one character of three dots.
    for (String line : text.replace("…", "...").lines().toList()) {
      if (line.length() > Limits.PATTERN_CHARS) {
        throw new BadInputException("This is no CGP line, game or grid: a line is too long.");
      }
      if (rackOn(line).isPresent()) {
        rack = rackOn(line).get();
      } else if (!line.strip().startsWith("#")) {
        lines.add(line);
      }
    }
    Equipment equipment = resolver.equip(Stated.ofRows(rowsIn(lines)).with(Stated.pragmasIn(text)));
    List<List<String>> rows = new GridRows(equipment.layout()).of(lines);
    checkRows(equipment.layout(), rows.size());
    var board = new Board(equipment);
    // Blanks are few, so a grid without a capital has none.
    boolean allSmall =
        rows.stream()
            .flatMap(List::stream)
            .flatMapToInt(String::chars)
            .noneMatch(Character::isUpperCase);
    for (int row = 0; row < rows.size(); row++) {
      fillRow(
          board,
          row,
          allSmall ? rows.get(row).stream().map(equipment.tiles()::upper).toList() : rows.get(row));
    }
    return Position.of(board).withRack(Rack.parse(equipment.tiles(), rack)).checked();
  }

  /** Guesses 15 or 21 rows. A title and borders never add six, and a line of tabs is a row. */
  private static int rowsIn(List<String> lines) {
    long written = lines.stream().filter(line -> !line.isBlank() || line.length() >= 20).count();
    return written >= 21 && written < 30 ? 21 : 15;
  }

  static void checkRows(Layout layout, int rows) {
    if (rows != layout.rows()) {
      throw BadInputException.of(
          "The position has %s, and the %s board has %s. %s",
          rows == 1 ? "one row" : rows + " rows",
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
