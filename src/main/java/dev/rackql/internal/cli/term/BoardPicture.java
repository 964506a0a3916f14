package dev.rackql.internal.cli.term;

import static java.util.stream.Collectors.joining;

import dev.rackql.internal.engine.board.Board;
import dev.rackql.internal.engine.board.Layout;
import dev.rackql.internal.engine.board.Position;
import dev.rackql.internal.engine.notation.Cgp;
import dev.rackql.internal.engine.notation.TileText;
import dev.rackql.internal.games.position.OpponentTiles.Likely;
import dev.rackql.internal.output.Ansi;
import dev.rackql.internal.tiles.Rack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board for the terminal. Without colour, new tiles stand in parentheses. */
public final class BoardPicture {

  private static final String TILE = "1;38;5;16;48;5;222";
  private static final String NEW_TILE = "1;38;5;16;48;5;120";

  private BoardPicture() {}

  /** The tiles that {@code after} has and {@code before} lacks are marked. */
  public static String board(Board before, Board after, boolean colour) {
    Layout layout = after.layout();
    var text = new StringBuilder("   ");
    IntStream.range(0, layout.columns())
        .forEach(column -> text.append(' ').append((char) ('A' + column)).append(' '));
    for (int row = 0; row < layout.rows(); row++) {
      text.append(String.format(Locale.ROOT, "\n%2d ", row + 1));
      for (int column = 0; column < layout.columns(); column++) {
        int tile = after.tile(row, column);

        boolean isNew = tile != before.tile(row, column);
        if (tile == Board.EMPTY) {
          text.append(colour ? premium(layout.premium(row, column)) : " . ");
        } else {
          text.append(tile(TileText.plain(after.tileSet(), tile), isNew, colour));
        }
      }
    }
    return text.toString().replaceAll("(?m) +$", "") + "\n";
  }

  private static String premium(char square) {
    return switch (square) {
      case 'd' -> Ansi.styled("38;5;24;48;5;153", "2L ");
      case 't' -> Ansi.styled("38;5;231;48;5;32", "3L ");
      case 'q' -> Ansi.styled("38;5;231;48;5;18", "4L ");
      case 'D' -> Ansi.styled("38;5;88;48;5;218", "2W ");
      case 'T' -> Ansi.styled("38;5;231;48;5;160", "3W ");
      case 'Q' -> Ansi.styled("38;5;231;48;5;88", "4W ");
      default -> Ansi.styled("38;5;242;48;5;254", " · ");
    };
  }

  private static String tile(String letter, boolean isNew, boolean colour) {
    String cell = String.format(Locale.ROOT, " %-2s", letter);
    if (colour) {
      return Ansi.styled(isNew ? NEW_TILE : TILE, cell);
    }
    String closing = letter.length() == 1 ? ")" : "";
    return isNew ? "(" + letter + closing : cell;
  }

  public static String rack(Rack rack, boolean colour) {
    return row(tiles(rack).toList(), colour);
  }

  public static String row(List<String> tiles, boolean colour) {
    return colour
        ? tiles.stream().map(tile -> Ansi.styled(TILE, " " + tile + " ")).collect(joining(" "))
        : String.join("", tiles);
  }

  /** In groups by letter, on lines that fit under the board. */
  public static String unseen(Position position) {
    Rack unseen = position.unseen();
    String groups =
        tiles(unseen)
            .collect(Collectors.groupingBy(tile -> tile, LinkedHashMap::new, joining()))
            .values()
            .stream()
            .collect(joining(" "));
    String lines = groups.replaceAll("(.{1,70})(?: |$)", "  $1\n");
    return "Unseen %s, of which %s in the bag:\n%s"
        .formatted(unseen.size(), position.bagSize(), lines);
  }

  private static String opponent(List<Likely> likely) {
    String tiles =
        likely.stream()
            .map(each -> "%s %s%% (%s)".formatted(each.tile(), each.percent(), each.usualPercent()))
            .collect(joining(", "));
    return likely.isEmpty()
        ? ""
        : "The opponent's likeliest tiles (and the chance on a random rack):\n"
            + tiles.replaceAll("(.{1,70}\\),?)(?: |$)", "  $1\n");
  }

  private static Stream<String> tiles(Rack rack) {
    byte[] sorted = rack.sorted();
    return IntStream.range(0, sorted.length)
        .mapToObj(i -> rack.tileSet().upper(rack.tileSet().symbol(sorted[i])));
  }

  /** The board with a move marked on it, then the rack and the unseen tiles. */
  public static String of(Position position, long marked, List<Likely> likely, boolean colour) {
    Board after = position.board().copy();
    after.place(marked);
    return "%s\nRack: %s\n%s%sCGP: %s\n\n"
        .formatted(
            board(position.board(), after, colour),
            rack(position.rack(), colour),
            unseen(position),
            opponent(likely),
            Cgp.write(position));
  }
}
